#include "layout/curve.h"

enum { PIECES = 16 /* straight pieces that stand in for a curve */ };

static struct point pull(struct point a, struct point b, double share, double bow)
{
    const struct point along = minus(b, a);
    return plus(between(a, b, share),
                times((struct point){-along.y, along.x}, bow * 4 / 3 / length_of(along)));
}

struct curve curve_winding(struct point a, struct point b, double first, double last)
{
    return (struct curve){{a, pull(a, b, 1.0 / 3, first), pull(a, b, 2.0 / 3, last), b}};
}

struct curve curve_between(struct point a, struct point b, double bow)
{
    return curve_winding(a, b, bow, bow);
}

/* De Casteljau's construction with its own share at each level, which gives points on the curve
 * and the control points of its parts alike. */
static struct point blossom(const struct curve *curve, double first, double second, double third)
{
    const struct point *const p = curve->p;
    const struct point a = between(p[0], p[1], first), b = between(p[1], p[2], first),
                       c = between(p[2], p[3], first);
    return between(between(a, b, second), between(b, c, second), third);
}

struct point curve_at(const struct curve *curve, double share)
{
    return blossom(curve, share, share, share);
}

struct curve curve_reversed(const struct curve *curve)
{
    return (struct curve){{curve->p[3], curve->p[2], curve->p[1], curve->p[0]}};
}

struct curve curve_part(const struct curve *curve, double from, double to)
{
    return (struct curve){{curve_at(curve, from), blossom(curve, from, from, to),
                           blossom(curve, from, to, to), curve_at(curve, to)}};
}

struct point curve_leaving(const struct curve *curve, double reach)
{
    double inside = 0, outside = 0.5;
    for (int halvings = 0; halvings < 10; halvings++) {
        const double share = (inside + outside) / 2;
        *(distance(curve_at(curve, share), curve->p[0]) < reach ? &inside : &outside) = share;
    }
    return curve_at(curve, outside);
}

bool curve_nears(const struct curve *curve, struct point p, double reach)
{
    const struct point *const control = curve->p;
    const double bulge = greater(distance_to_segment(control[1], control[0], control[3]),
                                 distance_to_segment(control[2], control[0], control[3]));
    if (distance_to_segment(p, control[0], control[3]) >= reach + bulge)
        return false;
    for (int piece = 0; piece < PIECES; piece++)
        if (distance_to_segment(p, curve_at(curve, piece / (double)PIECES),
                                curve_at(curve, (piece + 1) / (double)PIECES)) < reach)
            return true;
    return false;
}
