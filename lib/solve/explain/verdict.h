/* What the adviser makes of a game that is over. Each writes sentences with no line end. */
#ifndef SOLVE_EXPLAIN_VERDICT_H
#define SOLVE_EXPLAIN_VERDICT_H

#include "solve/explain/adviser.h"

/* Whether the turn that lost, which must not have been learnt, was bad luck or could have been
 * avoided, and by which warning. */
void explain_loss(struct adviser *adviser, const struct turn *last, FILE *out);

/* Whether a win, whose last turn has been judged, was proved or guessed. */
void explain_win(const struct adviser *adviser, FILE *out);

#endif
