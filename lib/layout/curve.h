/* Cubic Bezier curves, as Graphviz and SVG take them. A place on one is a share from 0 to 1. */
#ifndef LAYOUT_CURVE_H
#define LAYOUT_CURVE_H

#include "layout/geometry.h"

/* The distance from a chamber's centre to the number of one of its passages. */
#define DOOR_RADIUS 1.22

struct curve {
    struct point p[4];
};

/* Returns a curve from `a` to `b`, with its middle `bow` to the left of the straight line. */
struct curve curve_between(struct point a, struct point b, double bow);

/* Like curve_between(), but with a bow for each half. Opposite bows make an S. */
struct curve curve_winding(struct point a, struct point b, double first, double last);

struct point curve_at(const struct curve *curve, double share);

struct curve curve_reversed(const struct curve *curve);

/* The part from one place to another, which runs backwards if `to` is the lesser. */
struct curve curve_part(const struct curve *curve, double from, double to);

/* Returns the point where the curve first gets `reach` away from its start, or else its middle. */
struct point curve_leaving(const struct curve *curve, double reach);

/* Whether the curve comes within `reach` of `p`. */
bool curve_nears(const struct curve *curve, struct point p, double reach);

#endif
