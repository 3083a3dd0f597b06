/* The steps that layout_arrange() is made of. */
#ifndef LAYOUT_STEPS_H
#define LAYOUT_STEPS_H

#include <stdbool.h>

#include "base/rng.h"
#include "layout/layout.h"

/* If the map is a dodecahedron, places it as three nested rings with `top` at the apex. */
bool place_dodecahedron(struct layout *layout, int top);

/* A first sketch, at no particular scale, in which distances on paper follow those in the cave.
 * False if memory ran out. */
bool sketch(struct layout *layout, struct rng *rng);

/* A quantity that moves geometrically from one value to another in the course of a run. */
struct ramp {
    double first, last;
};

/* What a drawing is judged by. Every cost is in crossings. */
struct taste {
    double easy_spacing, easy_clearance; /* the multiples of the least allowed that cost nothing */
    double discomfort;                   /* the cost of falling short of them by 1 */
    double length;                       /* the cost of a radius of passage */
    double sharp_cosine;                 /* two passages from a chamber cost from this angle */
    double sharpness;                    /* and this much when they coincide */
};

struct schedule {
    const struct taste *taste;
    int sweeps;
    struct ramp heat;       /* the rise in cost that is readily accepted */
    struct ramp strictness; /* the cost of a chamber that sits right on a passage */
};

/* Improves a layout of at most LAYOUT_MAX_SIZE spots, between the origin and `corner`. */
void anneal(struct layout *layout, struct point corner, const struct schedule *schedule,
            struct rng *rng);

/* Above 0 and below 1. */
static inline double random_share(struct rng *rng)
{
    return ((double)(rng_next(rng) >> 12) + 0.5) * 0x1p-52;
}

#endif
