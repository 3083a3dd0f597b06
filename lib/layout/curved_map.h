/* A map for a screen, in which each passage is a curve that steers round the other chambers. It can
 * be arranged as a whole, or grow as a cave is explored. */
#ifndef LAYOUT_CURVED_MAP_H
#define LAYOUT_CURVED_MAP_H

#include "layout/curve.h"
#include "layout/layout.h"

/* All zeros is an empty map. */
struct curved_map {
    struct layout *layout;
    int chambers;
    struct curve (*curves)[CAVE_PASSAGES]; /* from the chamber, and all zeros if it has no row */
};

void curved_map_free(struct curved_map *map);

/* Replaces the map with one of `cave`, as layout_arrange() would place it. A cave past
 * LAYOUT_MAX_SIZE is grown from nothing. This and curved_map_grow() return false, with the map
 * empty, if memory ran out. */
bool curved_map_arrange(struct curved_map *map, const struct cave *cave, double aspect);

/* Extends the map to `cave`, which has the map's chambers first, and perhaps more. No old chamber
 * moves, nor does a passage whose ends are the same. A new chamber takes the place of the loose end
 * that led to it. Each new chamber or passage takes linear time. */
bool curved_map_grow(struct curved_map *map, const struct cave *cave);

#endif
