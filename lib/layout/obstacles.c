#include "layout/obstacles.h"

#include "layout/layout.h"

#define ELBOW_ROOM 5.5 /* round a chamber, for the neighbours that it has yet to get */
#define DOOR_GAP 0.62  /* between the numbers of two passages */

/* Returns 0 for a gap of `least` or more, rising to 1 for no gap at all. */
static double shortfall(double gap, double least)
{
    return greater(1 - gap / least, 0);
}

static bool is_inside(struct bounds box, struct point p)
{
    return p.x > box.low.x && p.x < box.high.x && p.y > box.low.y && p.y < box.high.y;
}

static bool overlap(struct bounds a, struct bounds b)
{
    return a.low.x < b.high.x && b.low.x < a.high.x && a.low.y < b.high.y && b.low.y < a.high.y;
}

static struct trace trace_of(const struct curve *curve)
{
    const struct curve back = curve_reversed(curve);
    const struct point margin = {LAYOUT_SPACING, LAYOUT_SPACING};
    struct trace trace = {
        .doors = {curve_leaving(curve, DOOR_RADIUS), curve_leaving(&back, DOOR_RADIUS)}};
    struct bounds box = {curve->p[0], curve->p[0]};
    for (int i = 0; i <= PIECES; i++) {
        trace.at[i] = i < PIECES ? curve_at(curve, i / (double)PIECES) : curve->p[3];
        box = bounds_with(box, trace.at[i]);
    }
    trace.bounds = (struct bounds){minus(box.low, margin), plus(box.high, margin)};
    return trace;
}

void add_spot_obstacle(struct obstacles *obstacles, struct point spot)
{
    obstacles->spots[obstacles->spot_count++] = spot;
}

void add_curve_obstacle(struct obstacles *obstacles, const struct curve *curve)
{
    obstacles->traces[obstacles->trace_count++] = trace_of(curve);
}

static double gap_to(const struct trace *trace, struct point p)
{
    double gap = INFINITY;
    for (int i = 0; is_inside(trace->bounds, p) && i < PIECES; i++)
        gap = lesser(gap, distance_to_segment(p, trace->at[i], trace->at[i + 1]));
    return gap;
}

/* A passage that runs under a chamber seems to lead there, which is worse than any crossing. */
static double cost_of_grazing(const struct trace *trace, struct point spot)
{
    if (coincide(spot, trace->at[0]) || coincide(spot, trace->at[PIECES]))
        return 0;
    const double gap = gap_to(trace, spot);
    return 200 * shortfall(gap, 1.15) + 6 * shortfall(gap, LAYOUT_CLEARANCE);
}

double cost_of_spot(const struct obstacles *obstacles, struct point spot)
{
    double cost = 0;
    for (int i = 0; i < obstacles->spot_count; i++) {
        const double gap = distance(spot, obstacles->spots[i]);
        if (gap < LAYOUT_SPACING)
            return INFINITY;
        cost += 3 * squared(shortfall(gap, ELBOW_ROOM));
    }
    for (int i = 0; i < obstacles->trace_count; i++)
        cost += cost_of_grazing(&obstacles->traces[i], spot);
    return cost;
}

/* Passages that run side by side cannot be told apart, and a door's number must be readable. */
static double cost_of_meeting(const struct trace *one, const struct trace *other)
{
    double cost = 0;
    for (int end = 0; end < 2; end++)
        cost += 8 * (shortfall(gap_to(other, one->doors[end]), DOOR_GAP) +
                     shortfall(gap_to(one, other->doors[end]), DOOR_GAP));
    for (int i = 0; i < PIECES; i++) {
        if (i >= PIECES / 4 && i <= PIECES - PIECES / 4)
            cost += 0.5 * shortfall(gap_to(other, one->at[i]), DOOR_GAP);
        for (int j = 0; j < PIECES; j++)
            cost += segments_cross(one->at[i], one->at[i + 1], other->at[j], other->at[j + 1]);
    }
    return cost;
}

double cost_of_curve(const struct obstacles *obstacles, const struct curve *curve, double limit)
{
    const struct trace trace = trace_of(curve);
    double cost = 0;
    for (int i = 0; i < obstacles->spot_count && cost < limit; i++)
        cost += cost_of_grazing(&trace, obstacles->spots[i]);
    for (int i = 0; i < obstacles->trace_count && cost < limit; i++)
        if (overlap(trace.bounds, obstacles->traces[i].bounds))
            cost += cost_of_meeting(&trace, &obstacles->traces[i]);
    return cost;
}
