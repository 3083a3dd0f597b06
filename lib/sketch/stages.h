/* The checks that a sketch has in place of those on rows. */
#ifndef SKETCH_STAGES_H
#define SKETCH_STAGES_H

#include "sketch/sketch.h"

/* Digs the passages, whose ends must already be the cave's chambers, and notes which chambers have
 * other than three. */
void check_sketched_passages(struct sketch *sketch);

/* Asks about the names of chambers with loose ends, since a typo makes a new chamber. */
void check_for_typos(struct check *check);

/* Asks about lines that could have been meant another way, or refuses them, if the map has a fault.
 */
void check_doubted_lines(struct sketch *sketch);

#endif
