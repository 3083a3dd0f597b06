/* What the hunter must forget when a wumpus may have moved or died.
 *
 * Each suspect whose wumpus may have moved makes suspects of its known neighbours. If the wumpus
 * could have left by an unknown passage, every place that has one becomes a faint suspect. A place
 * beside a new suspect or a possible kill is no longer current, so its smell must be checked
 * again. */
#ifndef SOLVE_DEDUCE_FORGET_H
#define SOLVE_DEDUCE_FORGET_H

#include "solve/deduce/knowledge.h"

void forget_after_blast(struct knowledge *known, int target);
void forget_after_miss(struct knowledge *known);

/* Call after a shot or a move that killed or scared a wumpus. `lair` is where that wumpus was, or
 * NO_PLACE if the hunter cannot tell. */
void forget_after_scuffle(struct knowledge *known, int lair, bool wumpus_fled);

#endif
