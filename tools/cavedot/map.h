/* The map itself: chambers, passages and their numbers, placed and then written as DOT. */
#ifndef CAVEDOT_MAP_H
#define CAVEDOT_MAP_H

#include <stdbool.h>
#include <stdio.h>

#include "edge_paths.h"
#include "layout/layout.h"
#include "page_facts.h"

struct map {
    const struct page_facts *facts;
    struct layout *layout;
    struct edge_paths paths;
    int *name_sizes; /* by chamber */
    int smallest_name;
    struct bounds bounds; /* in the DOT's units */
};

/* `engine` is one of Graphviz's, or NULL for the usual. False, after a remark, if it fails.
 * map_free() follows either way. */
bool map_init(struct map *map, const struct page_facts *facts, const char *engine);
void map_free(struct map *map);

/* Writes its nodes and edges, with the middle of its bounds at `centre`. */
void put_map(FILE *out, const struct map *map, struct point centre);

#endif
