/* Where a new box goes. */
#ifndef GAME_SCREEN_MAP_PLACE_BOX_H
#define GAME_SCREEN_MAP_PLACE_BOX_H

#include "screen/map/layout.h"

struct wishes {
    int neighbours[CAVE_PASSAGES]; /* placed boxes that the new one will be wired to */
    int count;
    struct door door; /* where the first of them already shows the tunnel, or NO_DOOR */
};

/* Returns the free slot that best meets the wishes. */
struct cell choose_slot(const struct map *map, const struct wishes *wishes);

#endif
