/* The compact map: its boxes are one row high, and are moved about so that few passages cross. */
#ifndef GAME_SCREEN_MAP_COMPACT_H
#define GAME_SCREEN_MAP_COMPACT_H

#include "screen/map/layout.h"

enum { MAX_COMPACT = 64 /* places */ };

/* All zeros is an empty map. */
struct compact_map {
    struct map map;
    struct cell grid; /* in slots */
    struct cell slots[MAX_COMPACT];
    int link_count; /* how many pairs of places were joined when the slots were chosen */
};

/* Draws what the hunter knows, which must be at most MAX_COMPACT places, to suit a view of this
 * size. Places move only when a passage has been found or the size has changed. */
void compact_update(struct compact_map *compact, struct cave_play *play, bool for_names,
                    struct cell view_size);

#endif
