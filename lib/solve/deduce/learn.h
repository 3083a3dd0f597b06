/* Turning what the hunter is told into knowledge.
 *
 * Each turn is learnt in two parts. First its events say what was hit or ridden, and what must be
 * forgotten. Then each warning that is absent rules its hazard out of the neighbours, a new smell
 * is followed, and the wumpi are counted if the reasoning allows that. */
#ifndef SOLVE_DEDUCE_LEARN_H
#define SOLVE_DEDUCE_LEARN_H

#include "solve/deduce/knowledge.h"

/* Each returns false if memory ran out, and knowledge_free() must follow either way. */
bool knowledge_start(struct knowledge *known, enum cave_rules rules, enum counting counting,
                     int wumpi, const struct sighting *entry);
bool knowledge_learn(struct knowledge *known, const struct turn *turn);

#endif
