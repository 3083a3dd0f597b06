/* Simulated annealing against the whole cost of a drawing. One spot moves at a time, and a vector
 * tries four places for it at once. The best is taken unless it is worse by more than the heat
 * allows, and the heat falls with each sweep. Distances stay squared, as vectors have no square
 * root. */

#include "layout/steps.h"

typedef float lanes __attribute__((vector_size(16)));
typedef int32_t masks __attribute__((vector_size(16)));

#define LONGEST_STEP 0.16 /* of the frame's diagonal */
#define TIGHT_COSINE 0.93 /* of just over 20 degrees, where the numbers of two passages touch */
#define TINY everywhere(1e-9)

enum { LANES = sizeof(lanes) / sizeof(float), BATCHES = 3 /* for each spot in a sweep */ };

struct four_places {
    lanes x, y;
};

/* Two thresholds of a squared distance, and the weight of being within each. */
struct comfort {
    lanes easy, discomfort, least, strictness;
};

struct annealer {
    const struct layout *layout;
    struct point frame;
    struct rng *rng;
    struct cost_weights weights;
    double step, crossing, heat;
    lanes strictness, sharpness, sharp_square; /* the last is sharp_cosine squared */
    struct comfort spacing, clearance;

    int spot;                               /* the spot being moved */
    struct four_places to[LAYOUT_MAX_SIZE]; /* from the places tried to each spot */
    lanes side[LAYOUT_MAX_SIZE];            /* which side of the current link each spot is on */
};

/* On 32-bit x86, GCC will not mix a vector with a float that may have excess precision. */
static inline lanes everywhere(double value)
{
    const float each = (float)value;
    return (lanes){each, each, each, each};
}

static inline lanes positive(lanes value)
{
    return (lanes)((masks)value & (value > 0));
}

static inline struct four_places offset(struct four_places to, struct four_places from)
{
    return (struct four_places){to.x - from.x, to.y - from.y};
}

static inline lanes dots(struct four_places a, struct four_places b)
{
    return a.x * b.x + a.y * b.y;
}

static inline lanes crosses(struct four_places a, struct four_places b)
{
    return a.x * b.y - a.y * b.x;
}

/* Scales the weights, so that `discomfort` and `strictness` are about the costs at a distance of
 * 0. */
static struct comfort comfort_for(double least, double easy, double discomfort, double strictness)
{
    return (struct comfort){
        everywhere(squared(easy * least)), everywhere(discomfort / pow(easy * least, 4)),
        everywhere(squared(1.02 * least)), everywhere(strictness / squared(least))};
}

static inline lanes crowding(struct comfort comfort, lanes square)
{
    const lanes unease = positive(comfort.easy - square);
    return comfort.discomfort * unease * unease +
           comfort.strictness * positive(comfort.least - square);
}

/* The squared distance from `p` to the segment between the origin and `end`. */
static inline lanes square_from(struct four_places p, struct four_places end)
{
    const lanes square = dots(end, end), along = dots(p, end), across = crosses(p, end);
    const lanes beyond = positive(-along) + positive(along - square);
    return (across * across + beyond * beyond) / (square + TINY);
}

/* Passages that leave a chamber at a sharp angle have no room for their numbers. */
static inline lanes angle_cost(const struct annealer *run, struct four_places one,
                               struct four_places other)
{
    const lanes along = positive(dots(one, other));
    const lanes square = along * along / (dots(one, one) * dots(other, other) + TINY);
    const lanes sharp = run->sharp_square, tight = everywhere(squared(TIGHT_COSINE));
    const lanes closeness = positive(square - sharp) / (1 - sharp);
    return run->sharpness * closeness * closeness +
           run->strictness * positive(square - tight) / (1 - tight);
}

/* Counts the links crossed by the link from the moving spot to `end`. Links that only meet it have
 * a side of exactly 0, and do not count. */
static lanes count_crossings(struct annealer *run, int end)
{
    const struct layout *layout = run->layout;
    const struct four_places along = run->to[end];
    for (int spot = 0; spot < layout->spots; spot++)
        run->side[spot] = crosses(along, run->to[spot]);
    run->side[end] = everywhere(0);
    masks count = {0};
    for (int i = 0; i < layout->link_count; i++) {
        const int a = layout->links[i].a, b = layout->links[i].b;
        const lanes near = crosses(run->to[a], run->to[b]);
        const lanes far = near + run->side[a] - run->side[b];
        count -= (run->side[a] * run->side[b] < 0) & (near * far < 0);
    }
    return __builtin_convertvector(count, lanes);
}

/* What the link to `end` costs by its length, the spots that it grazes and its angles. */
static lanes link_cost(const struct annealer *run, int end)
{
    const struct layout *layout = run->layout;
    const struct four_places along = run->to[end];
    const lanes square = dots(along, along);
    const lanes length = {sqrtf(square[0]), sqrtf(square[1]), sqrtf(square[2]), sqrtf(square[3])};
    lanes cost =
        everywhere(run->weights.length) * length + everywhere(run->weights.stretch) * square;
    for (int spot = 0; spot < layout->spots; spot++)
        if (spot != end && spot != run->spot)
            cost += crowding(run->clearance, square_from(run->to[spot], along));
    for (int i = 0; i < degree_of(layout, end); i++)
        if (neighbours_of(layout, end)[i] != run->spot)
            cost += angle_cost(run, along, offset(along, run->to[neighbours_of(layout, end)[i]]));
    for (const int *other = neighbours_of(layout, run->spot); *other != end; other++)
        cost += angle_cost(run, along, run->to[*other]);
    return cost;
}

/* What the spot costs by being near other spots and their links. */
static lanes place_cost(const struct annealer *run)
{
    const struct layout *layout = run->layout;
    const struct four_places *const to = run->to;
    lanes cost = {0};
    for (int spot = 0; spot < layout->spots; spot++)
        if (spot != run->spot)
            cost += crowding(run->spacing, dots(to[spot], to[spot]));
    for (int i = 0; i < layout->link_count; i++) {
        const int a = layout->links[i].a, b = layout->links[i].b;
        if (a != run->spot && b != run->spot)
            cost += crowding(run->clearance, square_from(to[a], offset(to[a], to[b])));
    }
    return cost;
}

static inline bool any_below(lanes costs, double limit)
{
    const masks below = costs < everywhere(limit);
    return below[0] | below[1] | below[2] | below[3];
}

/* Returns, for each of four places, all of the drawing's cost that depends on the spot being there.
 * It may stop early, with any figures from `limit` up, once all four have reached `limit`. */
static lanes cost_at(struct annealer *run, struct four_places here, double limit)
{
    const struct layout *layout = run->layout;
    const int *const ends = neighbours_of(layout, run->spot), degree = degree_of(layout, run->spot);
    for (int spot = 0; spot < layout->spots; spot++)
        run->to[spot] = (struct four_places){everywhere(layout->at[spot].x) - here.x,
                                             everywhere(layout->at[spot].y) - here.y};
    run->to[run->spot] = offset(here, here);
    lanes cost = {0};
    for (int i = 0; i < degree && any_below(cost, limit); i++)
        cost += everywhere(run->crossing) * count_crossings(run, ends[i]);
    if (any_below(cost, limit))
        cost += place_cost(run);
    for (int i = 0; i < degree && any_below(cost, limit); i++)
        cost += link_cost(run, ends[i]);
    return cost;
}

/* Returns a random number from -1 to 1 in each lane. */
static inline lanes noise(struct rng *rng)
{
    const uint64_t bits = rng_next(rng);
    const masks parts = {(int16_t)bits, (int16_t)(bits >> 16), (int16_t)(bits >> 32),
                         (int16_t)(bits >> 48)};
    return __builtin_convertvector(parts, lanes) * everywhere(0x1p-15);
}

/* Bounces a coordinate that is beyond the frame a little way back inside. If spots stayed on the
 * edge, links could lie along each other there and not count as crossing. */
static inline lanes within(lanes value, double limit)
{
    return value + everywhere(1.01) * (positive(-value) - positive(value - everywhere(limit)));
}

/* Returns four places to try: steps of any size from the spot, or with `leap`, places near one of
 * its neighbours, whatever lies between. */
static struct four_places propose(struct annealer *run, bool leap)
{
    const struct layout *layout = run->layout;
    const int degree = degree_of(layout, run->spot);
    struct point from = layout->at[run->spot];
    lanes reach = noise(run->rng);
    reach *= reach * everywhere(run->step);
    if (leap && degree > 0) {
        from = layout->at[neighbours_of(layout, run->spot)[rng_below(run->rng, degree)]];
        reach = everywhere(greater(run->step, 3 * LAYOUT_SPACING));
    }
    const lanes x = everywhere(from.x) + reach * noise(run->rng);
    const lanes y = everywhere(from.y) + reach * noise(run->rng);
    return (struct four_places){within(x, run->frame.x), within(y, run->frame.y)};
}

/* Tries to move one spot. The first lane of the first batch is given to the spot's own place, to
 * learn what that costs. */
static void shake(struct annealer *run, int spot)
{
    struct point *const home = &run->layout->at[spot];
    double cost = INFINITY;
    run->spot = spot;
    for (int batch = 0; batch < BATCHES; batch++) {
        const double slack = -run->heat * log(random_share(run->rng));
        struct four_places tries = propose(run, batch == BATCHES - 1);
        if (batch == 0) {
            tries.x[0] = (float)home->x;
            tries.y[0] = (float)home->y;
        }
        const lanes costs = cost_at(run, tries, cost + slack);
        if (batch == 0)
            cost = costs[0];
        int best = LANES - 1;
        for (int lane = batch == 0; lane < LANES - 1; lane++)
            best = costs[lane] < costs[best] ? lane : best;
        if (costs[best] < cost + slack) {
            cost = costs[best];
            *home = (struct point){tries.x[best], tries.y[best]};
        }
    }
}

void anneal(struct layout *layout, struct point frame, const struct schedule *schedule,
            struct rng *rng)
{
    const struct cost_weights *weights = schedule->weights;
    struct annealer run = {.layout = layout,
                           .frame = frame,
                           .rng = rng,
                           .weights = *weights,
                           .step = LONGEST_STEP * length_of(frame),
                           .crossing = schedule->crossing,
                           .sharpness = everywhere(weights->sharpness),
                           .sharp_square = everywhere(squared(weights->sharp_cosine))};
    for (int sweep = 1; sweep <= schedule->sweeps; sweep++) {
        const double progress = (double)sweep / schedule->sweeps;
        const double strictness = ramp_at(schedule->strictness, progress);
        run.heat = ramp_at(schedule->heat, progress);
        run.strictness = everywhere(strictness);
        run.spacing = comfort_for(LAYOUT_SPACING, weights->easy_spacing, 2 * weights->discomfort,
                                  2 * strictness);
        run.clearance =
            comfort_for(LAYOUT_CLEARANCE, weights->easy_clearance, weights->discomfort, strictness);
        for (int spot = 0; spot < layout->spots; spot++)
            shake(&run, spot);
    }
}
