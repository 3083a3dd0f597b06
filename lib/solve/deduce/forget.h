/* What the hunter must forget when a wumpus may have moved or died. */
#ifndef SOLVE_DEDUCE_FORGET_H
#define SOLVE_DEDUCE_FORGET_H

#include "solve/deduce/knowledge.h"

void forget_after_blast(struct knowledge *known, int target);
void forget_after_miss(struct knowledge *known);

/* After a shot or a walk that killed or scared one. `lair` is NO_PLACE if the hunter cannot tell
 * where that was. */
void forget_after_scuffle(struct knowledge *known, int lair, bool wumpus_fled);

#endif
