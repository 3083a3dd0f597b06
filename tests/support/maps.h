/* Maps without names or hazards, for the tests and the benchmark of drawing. The caller frees each.
 * Their chambers are numbered at random, so that no layout can lean on the order. */
#ifndef SUPPORT_MAPS_H
#define SUPPORT_MAPS_H

#include <cave/generate.h>

struct cave *shaped_map(enum cave_shape shape, int size, int seed);

/* One that can be drawn without a crossing, though in only one way. */
struct cave *planar_map(int size, int seed);

#endif
