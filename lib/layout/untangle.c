/* Annealing against crossings and little else, which is many times faster than against the whole
 * cost of a drawing. Spots lie on a grid so coarse that a cross product fits in 16 bits, and so a
 * vector tries eight places for a spot at once. */
#include <string.h>

#include "base/array.h"
#include "layout/steps.h"

typedef int16_t lanes __attribute__((vector_size(16)));

enum {
    LANES = sizeof(lanes) / sizeof(int16_t),
    DIAGONAL = 180, /* of the grid: its square fits in a lane */
    CROSSING = 64,  /* the cost of one crossing */
    FIELD = 5,      /* bits of a lane for each of a spot's links, in which to count its crossings */
    FIELD_MASK = (1 << FIELD) - 1
};

static const struct ramp cooling = {0.9 * (double)CROSSING, 0.12 * (double)CROSSING};

struct eight_places {
    lanes x, y;
};

/* A link that the links of the moving spot may cross. The masks have a bit in the field of each of
 * that spot's neighbours. */
struct wall {
    lanes behind;    /* the neighbours to its right */
    lanes strangers; /* those that are not its ends */
    int a, b;
};

struct tangle {
    const struct layout *layout;
    struct rng *rng;
    int16_t width, height;
    int16_t near; /* the squared distance within which two spots clash */
    int softness; /* the shift that makes a full clash cost about half a crossing */
    int16_t step, leap;
    double heat;
    struct eight_places at[MAX_SMALL_SIZE]; /* the same in every lane */

    int spot, cost;          /* the spot being moved, and its cost */
    int ends[CAVE_PASSAGES]; /* its first three neighbours, padded with the spot itself */
    int wall_count;
    struct wall walls[MAX_SMALL_SIZE * CAVE_PASSAGES / 2 + 1];
};

static inline lanes everywhere(int value)
{
    return (lanes){0} + (int16_t)value;
}

static inline lanes positive(lanes value)
{
    return value & (value > 0);
}

static inline struct eight_places offset(struct eight_places to, struct eight_places from)
{
    return (struct eight_places){to.x - from.x, to.y - from.y};
}

static inline lanes square_of(struct eight_places a)
{
    return a.x * a.x + a.y * a.y;
}

/* All ones where `b` points to the right of `a`. */
static inline lanes turns_right(struct eight_places a, struct eight_places b)
{
    return a.x * b.y < a.y * b.x;
}

static inline lanes in_fields(lanes first, lanes second, lanes third)
{
    return (first & 1) | (second & 1 << FIELD) | (third & 1 << 2 * FIELD);
}

static void take_in_hand(struct tangle *tangle, int spot)
{
    const struct layout *layout = tangle->layout;
    const struct eight_places *const at = tangle->at;
    int *const ends = tangle->ends;
    int field_of[MAX_SMALL_SIZE] = {0}, fields = 0;
    for (int i = 0; i < CAVE_PASSAGES; i++) {
        ends[i] = i < degree_of(layout, spot) ? neighbours_of(layout, spot)[i] : spot;
        field_of[ends[i]] = (ends[i] != spot) << i * FIELD;
        fields |= field_of[ends[i]];
    }
    struct wall *wall = tangle->walls;
    for (int i = 0; i < layout->link_count; i++) {
        const int a = layout->links[i].a, b = layout->links[i].b;
        if (a == spot || b == spot)
            continue;
        const struct eight_places along = offset(at[b], at[a]);
        const lanes behind = in_fields(turns_right(along, offset(at[ends[0]], at[a])),
                                       turns_right(along, offset(at[ends[1]], at[a])),
                                       turns_right(along, offset(at[ends[2]], at[a])));
        *wall++ = (struct wall){behind, everywhere(fields ^ field_of[a] ^ field_of[b]), a, b};
    }
    tangle->spot = spot;
    tangle->wall_count = (int)(wall - tangle->walls);
}

/* A link crosses a wall if each has an end on either side of the other. The fields are emptied
 * before they can overflow. */
static lanes count_crossings(const struct tangle *tangle, const struct eight_places to[],
                             const lanes sides[])
{
    lanes total = {0};
    for (int first = 0; first < tangle->wall_count; first += FIELD_MASK) {
        const int end = min_int(first + FIELD_MASK, tangle->wall_count);
        lanes counts = {0};
        for (const struct wall *wall = &tangle->walls[first]; wall < &tangle->walls[end]; wall++) {
            const lanes parted = turns_right(to[wall->a], to[wall->b]) ^ wall->behind;
            counts += parted & (sides[wall->a] ^ sides[wall->b]) & wall->strangers;
        }
        total += (counts & FIELD_MASK) + (counts >> FIELD & FIELD_MASK) + (counts >> 2 * FIELD);
    }
    return total;
}

/* Returns the spot's cost at each of eight places. Without a cost for clashes, all spots would
 * gather at one point, where nothing crosses. A slight cost for long links favours drawings that
 * can later be given room. */
static lanes cost_at(const struct tangle *tangle, struct eight_places here)
{
    struct eight_places links[CAVE_PASSAGES], to[MAX_SMALL_SIZE];
    lanes sides[MAX_SMALL_SIZE], lengths = {0};
    for (int i = 0; i < CAVE_PASSAGES; i++) {
        links[i] = offset(tangle->at[tangle->ends[i]], here);
        if (tangle->ends[i] != tangle->spot)
            lengths += square_of(links[i]) >> 2;
    }
    lanes clashes = -positive(tangle->near - square_of(offset(tangle->at[tangle->spot], here)));
    for (int spot = 0; spot < tangle->layout->spots; spot++) {
        const struct eight_places gap = to[spot] = offset(tangle->at[spot], here);
        sides[spot] = in_fields(turns_right(links[0], gap), turns_right(links[1], gap),
                                turns_right(links[2], gap));
        clashes += positive(tangle->near - square_of(gap));
    }
    return count_crossings(tangle, to, sides) * CROSSING + (clashes >> tangle->softness) +
           (lengths >> 8);
}

/* Reflects a coordinate that is beyond the grid, lest spots line up on its edge. */
static inline lanes within(lanes value, int16_t limit)
{
    value += 2 * (positive(-value) - positive(value - limit));
    return positive(value) - positive(value - limit);
}

/* Each lane takes a byte of noise for x and one for y. */
static struct eight_places scattered(struct tangle *tangle, struct eight_places centre,
                                     int16_t reach)
{
    const uint64_t bits[] = {rng_next(tangle->rng), rng_next(tangle->rng)};
    lanes noise;
    memcpy(&noise, bits, sizeof noise);
    const lanes x = (noise >> 8) * reach + 64, y = ((noise & 255) - 128) * reach + 64;
    return (struct eight_places){within(centre.x + (x >> 7), tangle->width),
                                 within(centre.y + (y >> 7), tangle->height)};
}

/* Moves to the best of the tries from `first_lane` on, unless it is worse by more than the heat
 * allows. */
static void choose(struct tangle *tangle, struct eight_places tries, lanes costs, int first_lane)
{
    int best = INT32_MAX;
    for (int lane = first_lane; lane < LANES; lane++)
        best = min_int(best, costs[lane] * LANES + lane);
    const int lane = best % LANES;
    if (costs[lane] <= tangle->cost - tangle->heat * log(random_share(tangle->rng))) {
        tangle->cost = costs[lane];
        tangle->at[tangle->spot] =
            (struct eight_places){everywhere(tries.x[lane]), everywhere(tries.y[lane])};
    }
}

/* Tries steps, with one lane left at home to learn its cost, and then leaps to each neighbour. */
static void shake(struct tangle *tangle, int spot)
{
    take_in_hand(tangle, spot);
    struct eight_places tries = scattered(tangle, tangle->at[spot], tangle->step);
    tries.x[0] = tangle->at[spot].x[0];
    tries.y[0] = tangle->at[spot].y[0];
    const lanes costs = cost_at(tangle, tries);
    tangle->cost = costs[0];
    choose(tangle, tries, costs, 1);
    for (int i = 0; i < CAVE_PASSAGES; i++) {
        tries = scattered(tangle, tangle->at[tangle->ends[i]], tangle->leap);
        choose(tangle, tries, cost_at(tangle, tries), 0);
    }
}

void untangle(struct layout *layout, struct point frame, int sweeps, struct rng *rng)
{
    const double cell = length_of(frame) / (double)DIAGONAL, spacing = LAYOUT_SPACING / cell;
    const double near = squared(0.8 * spacing);
    struct tangle tangle = {.layout = layout,
                            .rng = rng,
                            .width = (int16_t)(frame.x / cell),
                            .height = (int16_t)(frame.y / cell),
                            .near = (int16_t)near,
                            .softness = max_int(ilogb(near / (0.4 * (double)CROSSING)), 0),
                            .step = (int16_t)spacing,
                            .leap = (int16_t)(2.7 * spacing)};
    for (int spot = 0; spot < layout->spots; spot++) {
        tangle.at[spot].x = everywhere(rng_below(rng, tangle.width + 1));
        tangle.at[spot].y = everywhere(rng_below(rng, tangle.height + 1));
    }
    for (int sweep = 1; sweep <= sweeps; sweep++) {
        tangle.heat = ramp_at(cooling, (double)sweep / sweeps);
        for (int spot = 0; spot < layout->spots; spot++)
            shake(&tangle, spot);
    }
    for (int spot = 0; spot < layout->spots; spot++)
        layout->at[spot] = times((struct point){tangle.at[spot].x[0], tangle.at[spot].y[0]}, cell);
}
