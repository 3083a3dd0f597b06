/* A companion who hears all that the hunter is told, and nothing else: hints, --auto and the
 * verdict. Its reasoning holds in a valid cave whose chambers have distinct labels, which in a
 * game without names takes chalk. */
#ifndef SOLVE_EXPLAIN_ADVISER_H
#define SOLVE_EXPLAIN_ADVISER_H

#include <cave/play.h>

#include "solve/explain/reasons.h"

struct adviser;

/* NULL if memory ran out. */
struct adviser *adviser_new(enum cave_rules rules, int wumpi, const struct sighting *entry,
                            struct namer namer);
void adviser_free(struct adviser *adviser);

/* Call after each turn that leaves the game going. False if memory ran out. */
bool adviser_learn(struct adviser *adviser, const struct turn *turn);

/* The next command. Asking changes no later advice. Following it always ends the game, if only by
 * resigning. */
struct cave_advice adviser_advise(struct adviser *adviser);

/* The reason for the advice just given, as sentences with no line end. */
void adviser_write_reason(const struct adviser *adviser, FILE *out);

/* The hazards not yet ruled out beyond a passage of a chamber where the hunter has stood. */
unsigned adviser_suspicions(struct adviser *adviser, int label, int passage);

/* Says whether the turn that lost the game, which must not have been learnt, was bad luck or could
 * have been known, and from which warning. Writes sentences with no line end. */
void adviser_write_verdict(struct adviser *adviser, const struct turn *last, FILE *out);

#endif
