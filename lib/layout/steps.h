/* The steps that layout_arrange() is made of. None takes more than LAYOUT_MAX_SIZE spots. A frame
 * is given by its top right corner, and the opposite one is the origin. */
#ifndef LAYOUT_STEPS_H
#define LAYOUT_STEPS_H

#include <stdbool.h>

#include "base/rng.h"
#include "layout/layout.h"

/* Only static functions pass vectors, so it does not matter that they would be passed in another
 * way if the processor had registers for them. */
#pragma GCC diagnostic ignored "-Wpsabi"

/* If the map has a regular picture that is not far larger than the frame, places it so, centred on
 * the origin and with `top` at the top. Returns whether it did. */
bool place_regular(struct layout *layout, struct point frame, int top);

/* The most spots that embed(), flatten() and untangle() take. */
enum { MAX_SMALL_SIZE = 64 };

/* The order of the links round each spot in a drawing without a crossing: that of its neighbours,
 * or the reverse if it is flipped. Any group may be flipped again as a whole. */
struct embedding {
    bool flipped[MAX_SMALL_SIZE];
    int group[MAX_SMALL_SIZE];
};

enum planarity { PLANARITY_UNKNOWN, PLANAR, NOT_PLANAR };

/* Returns whether the map is planar, and if so fills in the embedding. The answer is unknown for a
 * map that is not small, is in pieces, or has a spot with over three links. */
enum planarity embed(const struct layout *layout, struct embedding *embedding);

/* Places a planar map with no crossing, though parts may be very cramped. Its rim is the longest of
 * `choices` faces picked at random. */
void flatten(struct layout *layout, const struct embedding *embedding, int choices,
             struct rng *rng);

/* A first placing, with links of about unit length, in which distances on paper follow those in the
 * cave. It is turned to suit the frame. False if memory ran out. */
bool place_by_stress(struct layout *layout, struct point frame, struct rng *rng);

/* A quantity that moves geometrically from one value to another in the course of a run. */
struct ramp {
    double first, last;
};

static inline double ramp_at(struct ramp ramp, double progress)
{
    return ramp.first * pow(ramp.last / ramp.first, progress);
}

/* Places a small map afresh with few crossings, but with no care for clearance. */
void untangle(struct layout *layout, struct point frame, int sweeps, struct rng *rng);

/* What a drawing is judged by. */
struct cost_weights {
    double easy_spacing, easy_clearance; /* the multiples of the least allowed that cost nothing */
    double discomfort;                   /* the weight of falling short of them */
    double length, stretch;              /* the costs of a link's length, and of its square */
    double sharp_cosine;                 /* two passages from a chamber cost within this angle */
    double sharpness;                    /* and this much when they coincide */
};

struct schedule {
    const struct cost_weights *weights;
    int sweeps;
    struct ramp heat;       /* the rise in cost that is readily accepted */
    struct ramp strictness; /* the weight of having less than the least room allowed */
    double crossing;        /* the cost of one crossing */
};

/* Improves a layout within the frame. */
void anneal(struct layout *layout, struct point frame, const struct schedule *schedule,
            struct rng *rng);

/* Returns a random number above 0 and below 1. */
static inline double random_share(struct rng *rng)
{
    return ((double)(int64_t)(rng_next(rng) >> 12) + 0.5) * 0x1p-52;
}

static inline int degree_of(const struct layout *layout, int spot)
{
    return layout->first_neighbour[spot + 1] - layout->first_neighbour[spot];
}

static inline const int *neighbours_of(const struct layout *layout, int spot)
{
    return &layout->neighbours[layout->first_neighbour[spot]];
}

/* The place of `to` among the neighbours of `from`, where it must be. */
static inline int link_towards(const struct layout *layout, int from, int to)
{
    int i = 0;
    while (neighbours_of(layout, from)[i] != to)
        i++;
    return i;
}

/* How many times as large as the frame a drawing is. */
static inline double overflow_of(const struct layout *layout, struct point frame)
{
    const struct point size = size_of(layout_bounds(layout));
    return greater(size.x / frame.x, size.y / frame.y);
}

#endif
