/* The shapes that a map can have. */
#ifndef GENERATE_SHAPES_H
#define GENERATE_SHAPES_H

#include <stdbool.h>

#include <cave/generate.h>

#include "base/rng.h"
#include "model/model.h"

struct shape {
    const char *name;
    int min_size, max_size, size_step;
    const char *sizes; /* the allowed sizes, in words */
    /* Sets every passage of a cave of a fitting size. False if memory ran out. */
    bool (*dig)(struct cave *cave, enum cave_rules rules, struct rng *rng);
};

/* NULL for CAVE_SHAPE_USUAL and past the last shape. */
const struct shape *shape_of(enum cave_shape shape);

/* Digs a random map. Every numbered, connected, simple map is equally likely, and so is each order
 * of passages. */
bool dig_random(struct cave *cave, enum cave_rules rules, struct rng *rng);

#endif
