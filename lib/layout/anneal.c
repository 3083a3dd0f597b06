/* Simulated annealing of a drawing, one spot at a time. The unit of cost is a crossing. */
#include "layout/steps.h"

#define LONGEST_STEP (3.5 * LAYOUT_SPACING)
#define TIGHT_COSINE 0.94 /* of 20 degrees, where the numbers of two passages touch */

enum { TRIES = 6 /* for each spot in a sweep, which share one reckoning of its cost */ };

struct annealer {
    struct layout *layout;
    struct point corner;
    struct rng *rng;
    struct taste taste;
    double heat, strictness;
    double side[LAYOUT_MAX_SIZE]; /* each spot's offset from the link in hand, times its length */
};

/* The cost of a distance that is `share` of the least allowed. */
static double crowding(const struct annealer *run, double share, double easy)
{
    return run->taste.discomfort * squared(greater(easy - share, 0)) +
           run->strictness * greater(1.02 - share, 0);
}

static double graze_cost(const struct annealer *run, struct point p, struct point a, struct point b)
{
    return crowding(run, distance_to_segment(p, a, b) / LAYOUT_CLEARANCE,
                    run->taste.easy_clearance);
}

/* Whether a spot whose `side` of a link is this may be near enough to it to matter. */
static bool may_graze(const struct annealer *run, double side, struct point along)
{
    return squared(side) <
           squared(run->taste.easy_clearance * LAYOUT_CLEARANCE) * dot(along, along);
}

/* What a spot costs by being near other spots and their links. */
static double place_cost(const struct annealer *run, int spot)
{
    const struct layout *layout = run->layout;
    const struct point *const at = layout->at, here = at[spot];
    double cost = 0;
    for (int other = 0; other < layout->spots; other++) {
        const struct point gap = minus(at[other], here);
        if (dot(gap, gap) < squared(run->taste.easy_spacing * LAYOUT_SPACING) && other != spot)
            cost += 2 * crowding(run, length_of(gap) / LAYOUT_SPACING, run->taste.easy_spacing);
    }
    for (int i = 0; i < layout->link_count; i++) {
        const struct link link = layout->links[i];
        const struct point along = minus(at[link.b], at[link.a]);
        if (may_graze(run, cross(along, minus(here, at[link.a])), along) && link.a != spot &&
            link.b != spot)
            cost += graze_cost(run, here, at[link.a], at[link.b]);
    }
    return cost;
}

/* From 0 at the angle whose cosine is `onset`, to 1 where two passages coincide. */
static double closeness(double cosine, double onset)
{
    return greater(cosine - onset, 0) / (1 - onset);
}

/* Passages that leave a chamber at a sharp angle have no room for their numbers. */
static double angle_cost(const struct annealer *run, int hub, int spoke)
{
    const struct layout *layout = run->layout;
    const struct point one = minus(layout->at[spoke], layout->at[hub]);
    double cost = 0;
    for (int i = layout->first_neighbour[hub]; i < layout->first_neighbour[hub + 1]; i++) {
        const struct point other = minus(layout->at[layout->neighbours[i]], layout->at[hub]);
        if (layout->neighbours[i] != spoke && dot(one, other) > 0) {
            const double cosine = dot(one, other) / (length_of(one) * length_of(other));
            cost += run->taste.sharpness * squared(closeness(cosine, run->taste.sharp_cosine)) +
                    run->strictness * 0.4 * closeness(cosine, TIGHT_COSINE);
        }
    }
    return cost;
}

/* What a link costs by its length, the spots that it grazes and the links that it crosses. No
 * processor could predict these tests, so they are joined without branches. */
static double link_cost(struct annealer *run, int from, int to)
{
    const struct layout *layout = run->layout;
    const struct point *const at = layout->at, start = at[from], end = at[to];
    const struct point along = minus(end, start), middle = between(start, end, 0.5);
    const double length = length_of(along);
    const double reach = length / 2 + run->taste.easy_clearance * LAYOUT_CLEARANCE;
    double cost = run->taste.length * length;
    for (int spot = 0; spot < layout->spots; spot++) {
        run->side[spot] = cross(along, minus(at[spot], start));
        const struct point gap = minus(at[spot], middle);
        const int beside = may_graze(run, run->side[spot], along);
        if (beside & (dot(gap, gap) < squared(reach)) & (spot != from) & (spot != to))
            cost += graze_cost(run, at[spot], start, end);
    }
    int crossings = 0;
    for (int i = 0; i < layout->link_count; i++) {
        const struct link link = layout->links[i];
        const struct point a = at[link.a], other = minus(at[link.b], a);
        crossings += (run->side[link.a] * run->side[link.b] < 0) &
                     (cross(other, minus(start, a)) * cross(other, minus(end, a)) < 0);
    }
    return cost + crossings;
}

/* All of the drawing's cost that depends on where `spot` is, or any figure above `limit`. */
static double spot_cost(struct annealer *run, int spot, double limit)
{
    const struct layout *layout = run->layout;
    double cost = place_cost(run, spot);
    const int end = layout->first_neighbour[spot + 1];
    for (int i = layout->first_neighbour[spot]; i < end && cost <= limit; i++) {
        const int next = layout->neighbours[i];
        /* The loop meets each angle at `spot` from both of its sides. */
        cost += link_cost(run, spot, next) + angle_cost(run, next, spot) +
                angle_cost(run, spot, next) / 2;
    }
    return cost;
}

/* Either a step of any size, or a leap to near a neighbour, over whatever is between. */
static struct point propose(struct annealer *run, int spot)
{
    const struct layout *layout = run->layout;
    const int first = layout->first_neighbour[spot];
    const int degree = layout->first_neighbour[spot + 1] - first;
    struct point from = layout->at[spot];
    double reach = LONGEST_STEP;
    if (degree > 0 && rng_below(run->rng, 2))
        from = layout->at[layout->neighbours[first + rng_below(run->rng, degree)]];
    else
        reach *= squared(random_share(run->rng));
    const double x = from.x + reach * (2 * random_share(run->rng) - 1);
    const double y = from.y + reach * (2 * random_share(run->rng) - 1);
    return (struct point){clamp(x, 0, run->corner.x), clamp(y, 0, run->corner.y)};
}

static void shake(struct annealer *run, int spot)
{
    struct point *const place = &run->layout->at[spot];
    double cost = spot_cost(run, spot, INFINITY);
    for (int tries = 0; tries < TRIES; tries++) {
        const struct point before = *place;
        const double limit = cost - run->heat * log(random_share(run->rng));
        *place = propose(run, spot);
        const double new_cost = spot_cost(run, spot, limit);
        if (new_cost <= limit)
            cost = new_cost;
        else
            *place = before;
    }
}

static double value_at(struct ramp ramp, double progress)
{
    return ramp.first * pow(ramp.last / ramp.first, progress);
}

void anneal(struct layout *layout, struct point corner, const struct schedule *schedule,
            struct rng *rng)
{
    struct annealer run = {
        .layout = layout, .corner = corner, .rng = rng, .taste = *schedule->taste};
    for (int sweep = 1; sweep <= schedule->sweeps; sweep++) {
        const double progress = (double)sweep / schedule->sweeps;
        run.heat = value_at(schedule->heat, progress);
        run.strictness = value_at(schedule->strictness, progress);
        for (int spot = 0; spot < layout->spots; spot++)
            shake(&run, spot);
    }
}
