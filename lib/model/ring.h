/* The arrow assignment's recipe for a map: a passage from each chamber n to (n + N/2) mod N, and
 * the rest one round trip through them all. */
#ifndef MODEL_RING_H
#define MODEL_RING_H

#include <stdbool.h>

#include "model/model.h"

/* The first passage to the opposite chamber, or CAVE_NOWHERE. */
int pairing_passage(const struct cave *cave, int chamber);

/* Whether every passage has a way back, and none leads to its own chamber. */
bool all_are_two_way(const struct cave *cave);

/* A walk that neither turns back nor takes a pairing, in a cave where all passages are two-way and
 * all chambers are paired. It starts as RING_START, and comes back to chamber 0. */
struct ring_walk {
    int chamber, way_back;
};

#define RING_START ((struct ring_walk){0, CAVE_NOWHERE})

/* Takes one step along the ring. Returns false once the walk is back at chamber 0. */
bool ring_step(const struct cave *cave, struct ring_walk *walk);

bool is_a_ring(const struct cave *cave);

#endif
