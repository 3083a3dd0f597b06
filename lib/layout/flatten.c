/* A drawing of a planar map with no crossing. By Tutte's theorem, a 3-connected one falls flat when
 * a face is pulled out into a circle and every other point lies amid its neighbours. Any map is
 * made 3-connected by lining each face with a ring of points, one beside each link.
 *
 * A side is a link taken in one direction, and is numbered by its place in `neighbours`. */
#include "layout/steps.h"

#define AT_REST 1e-24 /* as a squared step, on a circle of radius 1: far less than any face */

enum { MAX_SIDES = MAX_SMALL_SIZE * CAVE_PASSAGES };

struct lining {
    int back[MAX_SIDES];                      /* the same link in the other direction */
    int next[MAX_SIDES], previous[MAX_SIDES]; /* round a face */
    bool pinned[MAX_SIDES];
    struct point at[MAX_SIDES];
};

/* Each bit of `flips` turns over one group of spots. */
static void trace_faces(struct lining *lining, const struct layout *layout,
                        const struct embedding *embedding, uint64_t flips)
{
    for (int spot = 0; spot < layout->spots; spot++) {
        const int first = layout->first_neighbour[spot], degree = degree_of(layout, spot);
        const bool flipped = embedding->flipped[spot] != (flips >> embedding->group[spot] & 1);
        for (int i = 0; i < degree; i++) {
            const int far = neighbours_of(layout, spot)[i];
            const int in = layout->first_neighbour[far] + link_towards(layout, far, spot);
            lining->back[first + i] = in;
            lining->next[in] = first + (i + (flipped ? degree - 1 : 1)) % degree;
            lining->previous[lining->next[in]] = in;
        }
    }
}

static int face_length(const struct lining *lining, int start)
{
    int length = 1;
    for (int side = lining->next[start]; side != start; side = lining->next[side])
        length++;
    return length;
}

/* Pins the longest of some random faces to the circle, as that leaves most room within. */
static void pin_rim(struct lining *lining, const struct layout *layout,
                    const struct embedding *embedding, int choices, struct rng *rng)
{
    uint64_t best_flips = 0;
    int side = 0, longest = 0;
    while (choices-- > 0) {
        const uint64_t flips = rng_next(rng);
        const int start = rng_below(rng, 2 * layout->link_count);
        trace_faces(lining, layout, embedding, flips);
        if (face_length(lining, start) > longest) {
            longest = face_length(lining, start);
            best_flips = flips;
            side = start;
        }
    }
    trace_faces(lining, layout, embedding, best_flips);
    for (int i = 0; i < longest; i++, side = lining->next[side]) {
        lining->at[side] = polar(1, FULL_TURN * i / longest);
        lining->pinned[side] = true;
    }
}

/* Moves a point, and returns the square of the distance moved. */
static double move(struct point *point, struct point to)
{
    const struct point step = minus(to, *point);
    *point = to;
    return dot(step, step);
}

/* Moves every free point to amid its neighbours, and says whether that changed anything. */
static bool relax(struct lining *lining, struct layout *layout)
{
    struct point *const at = layout->at, *const beside = lining->at;
    double motion = 0;
    for (int spot = 0; spot < layout->spots; spot++) {
        struct point sum = {0, 0};
        for (int side = layout->first_neighbour[spot]; side < layout->first_neighbour[spot + 1];
             side++) {
            const struct point far = at[layout->neighbours[side]];
            const struct point ring =
                plus(beside[lining->next[side]], beside[lining->previous[side]]);
            if (!lining->pinned[side])
                motion += move(&beside[side], times(plus(ring, plus(at[spot], far)), 0.25));
            sum = plus(sum, plus(far, plus(beside[side], beside[lining->back[side]])));
        }
        motion += move(&at[spot], times(sum, 1.0 / (3 * degree_of(layout, spot))));
    }
    return motion > AT_REST;
}

void flatten(struct layout *layout, const struct embedding *embedding, int choices, struct rng *rng)
{
    struct lining lining = {0};
    pin_rim(&lining, layout, embedding, choices, rng);
    for (int spot = 0; spot < layout->spots; spot++)
        layout->at[spot] = (struct point){0, 0};
    while (relax(&lining, layout))
        continue;
}
