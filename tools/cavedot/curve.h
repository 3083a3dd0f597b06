/* Cubic Bezier curves, which is how Graphviz takes an edge. A place on one is a share from 0 to 1.
 */
#ifndef CAVEDOT_CURVE_H
#define CAVEDOT_CURVE_H

#include "layout/geometry.h"

struct curve {
    struct point p[4];
};

/* From `a` to `b`, with its middle `bow` to the left of the straight line. */
struct curve curve_between(struct point a, struct point b, double bow);

struct point curve_at(const struct curve *curve, double share);

/* The part from one place to another, which runs backwards if `to` is the lesser. */
struct curve curve_part(const struct curve *curve, double from, double to);

/* Whether the curve comes within `reach` of `p`. */
bool curve_nears(const struct curve *curve, struct point p, double reach);

#endif
