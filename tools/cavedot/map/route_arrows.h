/* What a route adds to the map: an arrowhead for each way that a passage is taken, and in a proof a
 * badge beside it. Lengths are in radii. */
#ifndef CAVEDOT_MAP_ROUTE_ARROWS_H
#define CAVEDOT_MAP_ROUTE_ARROWS_H

#include "cavedot/map/edge_paths.h"

struct route_arrow {
    const struct edge_path *path;
    struct path_end from;
    struct point at;
    double radius, angle; /* of the arrowhead; the radius is 0 if there is none */
    const char *badge;    /* empty if there is none */
    struct bounds badge_box;
};

struct route_arrows {
    struct route_arrow *all; /* for the caller to free */
    int count;
};

struct route_arrows place_route_arrows(const struct page_facts *facts, const struct layout *layout,
                                       const struct edge_paths *paths);

#endif
