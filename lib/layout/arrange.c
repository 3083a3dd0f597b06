/* The search for a good drawing: untangle several sketches, keep the best, and then give it air.
 * Effort is counted in sweeps, never in time, so that the result repeats. */
#include <string.h>

#include "base/array.h"
#include "layout/steps.h"

static const struct taste untangled = {.easy_spacing = 1.5,
                                       .easy_clearance = 1.6,
                                       .discomfort = 0.03,
                                       .length = 0.012,
                                       .sharp_cosine = 0.7,
                                       .sharpness = 0.15};

static const struct taste airy = {.easy_spacing = 1.8,
                                  .easy_clearance = 2.2,
                                  .discomfort = 0.03,
                                  .length = 0.005,
                                  .sharp_cosine = 0.5,
                                  .sharpness = 0.2};

#define CLEAR_GAIN 0.2 /* in crossings */

enum { COOL_SKETCHES = 8, MAX_WIDENINGS = 20 };

/* The passages of a larger cave are longer, so each chamber needs more space to avoid them. */
static struct point frame_for(int size, double aspect)
{
    const double width = sqrt(size * greater(19, 14 + 0.19 * size) / aspect);
    return (struct point){width, width * aspect};
}

/* A sweep takes quadratic time. Small maps gain most from many trials, and large from a long one.
 */
static int trials_for(int size)
{
    return (int)clamp(9000 / squared(size), 1, 24);
}

static int sweeps_for(int size)
{
    return (int)clamp(lesser(2.5 * size, 3e6 / squared(size)), 30, 250);
}

/* Trial 0 stays cool, and so keeps the form of a regular map. The others melt, with chambers at
 * first free to pass through passages. */
static struct schedule untangling(int trial, int size)
{
    if (trial == 0)
        return (struct schedule){&untangled, min_int(sweeps_for(size), 60), {0.08, 0.03}, {0.1, 2}};
    return (struct schedule){&untangled, sweeps_for(size), {1.1, 0.13}, {0.005, 3}};
}

/* Crossings, and the few more that it would take to make room. */
static double tangle_of(const struct layout *layout)
{
    return layout_crossings(layout) + 3 * greater(1 - layout_room(layout), 0);
}

/* The least tangled of the drawings seen so far. */
struct best {
    double tangle;
    struct point at[LAYOUT_MAX_SIZE];
};

/* An earlier drawing is kept unless it is beaten clearly, as it is likelier to be regular. */
static void consider(struct best *best, const struct layout *layout, double tangle)
{
    if (tangle < best->tangle - CLEAR_GAIN) {
        best->tangle = tangle;
        memcpy(best->at, layout->at, (size_t)layout->spots * sizeof *layout->at);
    }
}

static void adopt(struct layout *layout, const struct best *best)
{
    memcpy(layout->at, best->at, (size_t)layout->spots * sizeof *layout->at);
}

static bool sketch_best_of(struct layout *layout, int sketches, struct rng *rng)
{
    struct best best = {.tangle = INFINITY};
    while (sketches-- > 0) {
        if (!sketch(layout, rng))
            return false;
        consider(&best, layout, layout_crossings(layout));
    }
    adopt(layout, &best);
    return true;
}

static bool untangle(struct layout *layout, struct point frame, struct rng *rng)
{
    struct best best = {.tangle = INFINITY};
    for (int trial = 0; trial <= trials_for(layout_size(layout)) && best.tangle > CLEAR_GAIN;
         trial++) {
        if (!sketch_best_of(layout, trial == 0 ? COOL_SKETCHES : 1, rng))
            return false;
        layout_stretch(layout, frame);
        const struct schedule schedule = untangling(trial, layout_size(layout));
        anneal(layout, frame, &schedule, rng);
        consider(&best, layout, tangle_of(layout));
    }
    adopt(layout, &best);
    return true;
}

/* Where chambers are still short of room, a wider frame is better than another crossing. */
static void give_air(struct layout *layout, struct point frame, struct rng *rng)
{
    const int sweeps = min_int(sweeps_for(layout_size(layout)) * 2, 70);
    layout_stretch(layout, frame);
    anneal(layout, frame, &(struct schedule){&airy, sweeps, {0.04, 0.002}, {1, 3}}, rng);
    for (int i = 0; i < MAX_WIDENINGS && layout_room(layout) < 0.96; i++) {
        frame = times(frame, 1.03);
        layout_stretch(layout, frame);
        const struct schedule nudge = {&airy, sweeps / 8, {0.01, 0.002}, {3 + i, 3 + i}};
        anneal(layout, frame, &nudge, rng);
    }
    layout_stretch(layout, frame);
}

bool layout_arrange(struct layout *layout, double aspect, int top)
{
    if (place_dodecahedron(layout, top))
        return true;
    struct rng rng = rng_from_seed("", "layout");
    const struct point frame = frame_for(layout_size(layout), aspect);
    if (!untangle(layout, frame, &rng))
        return false;
    give_air(layout, frame, &rng);
    /* A little spare room looks well, but more would only make the names small. */
    const double room = layout_room(layout), scale = clamp(room, 1, 1.1) / room;
    const bool upside_down = layout->at[top].y < size_of(layout_bounds(layout)).y / 2;
    layout_scale(layout, upside_down ? -scale : scale);
    return true;
}
