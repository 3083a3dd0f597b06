/* The map itself: chambers, passages and their numbers, placed and then written as DOT. */
#ifndef CAVEDOT_MAP_MAP_H
#define CAVEDOT_MAP_MAP_H

#include <stdbool.h>
#include <stdio.h>

#include "cavedot/map/route_arrows.h"

struct page_map {
    const struct page_facts *facts;
    struct layout *layout;
    double aspect; /* the height over the width that is wanted, or 0 if an engine has placed it */
    struct edge_paths paths;
    struct route_arrows arrows;
    struct bounds bounds; /* in the DOT's units */
};

/* Starts a map, for map_arrange() to finish. `engine` is one of Graphviz's, or NULL for the
 * toolkit's own layout (sfdp, if the map is too large for that). False, after a remark, if it
 * fails. map_free() follows either way. */
bool map_init(struct page_map *map, const struct page_facts *facts, const char *engine,
              double aspect);
void map_free(struct page_map *map);

/* Places the chambers, unless an engine has, and then the passages and the route arrows. This is
 * the slow part, which any thread may do, since it asks nothing of Graphviz or Pango. */
void map_arrange(struct page_map *map);

/* Writes the map's nodes and edges, with the middle of its bounds at `centre`, and where it can
 * with no type smaller than `least_type`. */
void put_map(FILE *out, const struct page_map *map, struct point centre, int least_type);

#endif
