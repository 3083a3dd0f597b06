/* The arrow assignment's recipe for a map: a passage from each chamber n to (n + N/2) mod N, and
 * the rest one round trip through them all. */
#ifndef MODEL_RING_H
#define MODEL_RING_H

#include <stdbool.h>

#include "model/model.h"

/* The first passage to the opposite chamber, or CAVE_NOWHERE. */
int pairing_passage(const struct cave *cave, int chamber);

bool is_a_ring(const struct cave *cave);

#endif
