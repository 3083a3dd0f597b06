/* What has been put on a curved map so far, and what it would cost to add to it. Each curve is cut
 * into straight pieces, and a new spot or curve pays for every spot or piece that it comes too
 * near. A crossing costs 1, and the rest is weighed against that. */
#ifndef LAYOUT_OBSTACLES_H
#define LAYOUT_OBSTACLES_H

#include "layout/curve.h"

enum { PIECES = 12 };

/* A curve as straight pieces. */
struct trace {
    struct point at[PIECES + 1];
    struct point doors[2];
    struct bounds bounds; /* with room to spare */
};

/* The caller allocates both arrays, with room for all that will be added. */
struct obstacles {
    struct point *spots;
    struct trace *traces;
    int spot_count, trace_count;
};

void add_spot_obstacle(struct obstacles *obstacles, struct point spot);
void add_curve_obstacle(struct obstacles *obstacles, const struct curve *curve);

double cost_of_spot(const struct obstacles *obstacles, struct point spot);

/* Returns the curve's cost. It may stop early, with any figure from `limit` up, once the cost has
 * reached `limit`. */
double cost_of_curve(const struct obstacles *obstacles, const struct curve *curve, double limit);

#endif
