/* The map itself: chambers, passages and their numbers, placed and then written as DOT. */
#ifndef CAVEDOT_MAP_H
#define CAVEDOT_MAP_H

#include <stdbool.h>
#include <stdio.h>

#include "layout/layout.h"
#include "subject.h"
#include "tracks.h"

struct map {
    const struct subject *subject;
    struct layout *layout;
    struct tracks tracks;
    int *name_sizes; /* by chamber */
    int smallest_name;
    struct box bounds; /* in the DOT's units */
};

/* `engine` is one of Graphviz's, or NULL for the usual. False, after a remark, if it fails.
 * map_free() follows either way. */
bool map_init(struct map *map, const struct subject *subject, const char *engine);
void map_free(struct map *map);

/* Writes its nodes and edges, with the middle of its bounds at `centre`. */
void put_map(FILE *out, const struct map *map, struct point centre);

#endif
