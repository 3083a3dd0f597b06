/* The maps that have a regular picture. No search would find their symmetry, so they are recognised
 * instead, under any numbering. Each figure is a ring of equal units, whose corners are matched to
 * the map's spots by backtracking. A ring of any length is then bent round an oval that fits the
 * frame. */
#include "base/array.h"
#include "layout/steps.h"

#define GAP (1.05 * LAYOUT_SPACING)
#define MOST_OVERFLOW 1.35

enum { MAX_UNIT = 4, OVALS = 12, LENGTHS = 64, TRIES_PER_SPOT = 50 };

/* Two half circles and two straights, whose length is a share of the whole. */
struct oval {
    double length, straight;
    bool upright;
};

struct figure {
    int unit;      /* how many corners each unit has */
    int only_size; /* or 0 if the ring can have any length, and bend round an oval */
    bool twisted;  /* the last unit meets the first in reverse */
    /* The links of one unit. Corners from `unit` up are in the next unit. Each corner but 0 is
     * joined to a lower one. */
    struct link links[MAX_UNIT * CAVE_PASSAGES / 2];
    struct point (*place)(struct oval oval, int units, int unit, int corner);
};

/* The point `outside` the oval, a share of the way round it clockwise from the top. */
static struct point beside(struct oval oval, double share, double outside)
{
    const double half_straight = oval.length * oval.straight / 4;
    const double radius = oval.length * (1 - oval.straight) / FULL_TURN;
    /* A quarter of a level oval, from the middle of its top, is mirrored to make the rest. */
    const double turn = remainder(share + (oval.upright ? 0.25 : 0), 1);
    const double way = oval.length * (0.25 - fabs(0.25 - fabs(turn)));
    struct point p =
        polar(radius + outside, FULL_TURN / 4 - greater(way - half_straight, 0) / radius);
    p.x = copysign(p.x + lesser(way, half_straight), turn);
    p.y = copysign(p.y, 0.25 - fabs(turn));
    return oval.upright ? (struct point){-p.y, p.x} : p;
}

/* A pentagon, a ring of ten, and a small pentagon. Each unit is a spoke, from the outside in. */
static struct point on_dodecahedron(struct oval oval, int units, int unit, int corner)
{
    static const double radii[] = {9.3, 5.8, 6.0, 2.76};
    (void)oval;
    return polar(radii[corner], FULL_TURN * (0.25 - (unit + (corner < 2 ? 0 : 0.5)) / units));
}

/* A ladder bent into a ring. Each unit is a rung, and the twist has a wider gap at the top. */
static struct point on_strip(struct oval oval, int units, int unit, int corner)
{
    const double twist = units > 4 ? 1.3 : 1; /* a short ring has no room for more */
    return beside(oval, (unit + twist / 2) / (units - 1 + twist), corner == 0 ? GAP : 0);
}

/* Three rungs are too few to make a ring, so the last lies between the others. */
static struct point on_short_strip(struct oval oval, int units, int unit, int corner)
{
    static const struct point ends[] = {{4.4, 5}, {4.4, -4}, {1.75, -1.2}};
    (void)oval, (void)units;
    return (struct point){corner == 0 ? -ends[unit].x : ends[unit].x, ends[unit].y};
}

/* Each unit is a diamond: a tip, its two sides, and the other tip. */
static struct point on_beads(struct oval oval, int units, int unit, int corner)
{
    const double reach = 0.31;
    const struct point tip = beside(oval, (unit - reach) / units, 0);
    const struct point other_tip = beside(oval, (unit + reach) / units, 0);
    if (corner == 0 || corner == 3)
        return corner == 0 ? tip : other_tip;
    const struct point along = minus(other_tip, tip), across = {-along.y, along.x};
    const double width = (corner == 1 ? GAP : -GAP) / 2;
    return plus(between(tip, other_tip, 0.5), times(across, width / length_of(across)));
}

static const struct figure figures[] = {
    {4, 20, false, {{0, 1}, {1, 2}, {2, 3}, {0, 4}, {2, 5}, {3, 7}}, on_dodecahedron},
    {2, 6, true, {{0, 1}, {0, 2}, {1, 3}}, on_short_strip},
    {2, 0, true, {{0, 1}, {0, 2}, {1, 3}}, on_strip},
    {4, 0, false, {{0, 1}, {0, 2}, {1, 2}, {1, 3}, {2, 3}, {3, 4}}, on_beads},
};

struct match {
    const struct layout *layout;
    const struct figure *figure;
    int tries_left; /* a map that is nearly beads would take exponential time to rule out */
    struct corner {
        int spot, joins, joined[CAVE_PASSAGES]; /* to lower corners */
    } corners[LAYOUT_MAX_SIZE];
};

static void join_corners(struct match *match)
{
    const struct figure *figure = match->figure;
    const int size = match->layout->spots;
    for (int base = 0; base < size; base += figure->unit)
        for (int i = 0; i < figure->unit * CAVE_PASSAGES / 2; i++) {
            const int a = base + figure->links[i].a;
            int b = base + figure->links[i].b;
            if (b >= size)
                b = figure->twisted ? size + figure->unit - 1 - b : b - size;
            struct corner *higher = &match->corners[max_int(a, b)];
            higher->joined[higher->joins++] = min_int(a, b);
        }
}

/* Whether `spot` can be at `corner`, and the higher corners can then be filled. */
static bool match_from(struct match *match, int corner, int spot)
{
    struct corner *const corners = match->corners;
    if (match->tries_left-- <= 0)
        return false;
    for (int i = 0; i < corners[corner].joins; i++)
        if (!layout_has_link(match->layout, corners[corners[corner].joined[i]].spot, spot))
            return false;
    for (int lower = 0; lower < corner; lower++)
        if (corners[lower].spot == spot)
            return false;
    corners[corner].spot = spot;
    if (++corner == match->layout->spots)
        return true;
    const int *const choices =
        neighbours_of(match->layout, corners[corners[corner].joined[0]].spot);
    for (int i = 0; i < CAVE_PASSAGES; i++)
        if (match_from(match, corner, choices[i]))
            return true;
    return false;
}

/* Whether the map is the figure. Puts `top` in the first unit: at its first corner, or else next to
 * that. */
static bool recognise(struct match *match, int top)
{
    const struct figure *figure = match->figure;
    const int size = match->layout->spots;
    if (size % figure->unit || size <= MAX_UNIT || (figure->only_size && size != figure->only_size))
        return false;
    join_corners(match);
    bool found = match_from(match, 0, top);
    for (int i = 0; i < CAVE_PASSAGES && !found; i++)
        found = match_from(match, 0, neighbours_of(match->layout, top)[i]);
    return found;
}

/* Places the spots round the shortest oval of this form that gives them room. False if none does.
 */
static bool bend(struct layout *layout, const struct match *match, struct oval oval)
{
    const int size = layout->spots, unit = match->figure->unit;
    for (int step = 0; step < LENGTHS; step++) {
        oval.length = LAYOUT_SPACING * size / 2 * pow(1.02, step);
        for (int i = 0; i < size; i++)
            layout->at[match->corners[i].spot] =
                match->figure->place(oval, size / unit, i / unit, i % unit);
        if (layout_room(layout) >= 1)
            return true;
    }
    return false;
}

/* Takes the roundest oval that fits the frame, or else the one that comes nearest. */
static bool fit(struct layout *layout, const struct match *match, struct point frame)
{
    struct oval best = {0};
    double least = INFINITY;
    for (int i = 0; i < OVALS && least > 1; i++) {
        const struct oval oval = {.straight = 0.05 * i, .upright = frame.y > frame.x};
        if (bend(layout, match, oval) && overflow_of(layout, frame) < least) {
            least = overflow_of(layout, frame);
            best = oval;
        }
    }
    return (least <= MOST_OVERFLOW || match->figure->only_size) && bend(layout, match, best);
}

bool place_regular(struct layout *layout, struct point frame, int top)
{
    for (int spot = 0; spot < layout->spots; spot++)
        if (degree_of(layout, spot) != CAVE_PASSAGES)
            return false;
    for (int i = 0; i < COUNT_OF(figures); i++) {
        struct match match = {
            .layout = layout, .figure = &figures[i], .tries_left = TRIES_PER_SPOT * layout->spots};
        if (recognise(&match, top))
            return fit(layout, &match, frame);
    }
    return false;
}
