/* What the adviser makes of a game that is over. Each writes sentences with no line end.
 *
 * A loss is first checked for a plain mistake, such as entering a proven pit. Failing that, the
 * last turn is compared with the adviser's own choice: the risk was needless if a safe step or a
 * much safer guess was left. */
#ifndef SOLVE_EXPLAIN_VERDICT_H
#define SOLVE_EXPLAIN_VERDICT_H

#include "solve/explain/adviser.h"

/* Writes whether the turn that lost was bad luck or could have been avoided, and by which warning.
 * The adviser must not have learnt that turn. */
void explain_loss(struct adviser *adviser, const struct turn *last, FILE *out);

/* Writes whether a win was proved or guessed. Its last turn must have been through
 * adviser_judge(). */
void explain_win(const struct adviser *adviser, FILE *out);

#endif
