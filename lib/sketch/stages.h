/* The checks that a sketch has in place of those on rows. */
#ifndef SKETCH_STAGES_H
#define SKETCH_STAGES_H

#include "sketch/sketch.h"

/* Digs the passages, whose ends are now the cave's chambers, and notes which have loose ends. */
void check_sketched_passages(struct sketch *sketch);

/* A typo makes a new chamber, so this asks about the names of those with loose ends. */
void check_for_typos(struct check *check);

/* And about lines that could have been meant another way. */
void check_doubted_lines(const struct sketch *sketch);

#endif
