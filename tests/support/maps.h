/* Maps without names or hazards, for the tests and the benchmark of drawing. The caller frees each.
 * Their chambers are numbered at random, so that no layout can lean on the order. */
#ifndef SUPPORT_MAPS_H
#define SUPPORT_MAPS_H

#include <cave/generate.h>

struct cave *shaped_map(enum cave_shape shape, int size, int seed);

/* One that can be drawn without a crossing, though in only one way. */
struct cave *planar_map(int size, int seed);

/* Two such that are awkward: a prism, and a tetrahedron whose newest corner is cut off again and
 * again. */
struct cave *prism_map(int size, int seed);
struct cave *truncated_map(int size, int seed);

/* What an explorer knows of a random map: up to `size` chambers, of which those not yet entered are
 * marked as missing. These are numbered as they were met. `size` is at least 4. */
struct cave *partial_map(int size, int seed);

/* The maps whose least crossings are published (Pegg and Exoo; OEIS A110507). */
struct famous_map {
    const char *name;
    int size, crossings;
    int period, chords[6]; /* LCF notation, which Petersen's map does not have */
};

enum { FAMOUS_MAPS = 8 };
extern const struct famous_map famous_maps[FAMOUS_MAPS];

struct cave *famous_map(const struct famous_map *famous, int seed);

#endif
