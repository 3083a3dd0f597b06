/* The order and the places of the kills that make the shortest route past several wumpi. */
#ifndef SOLVE_ROUTE_TOUR_H
#define SOLVE_ROUTE_TOUR_H

#include <stdbool.h>

#include "model/walk.h"

enum { MAX_TOUR = 8 };

struct kill {
    int from, lair;
};

/* Fills one kill for each wumpus of a cave that has a route and at most MAX_TOUR of them. `walk`
 * needs WALK_PATHS. False if memory ran out. */
bool plan_tour(struct walk *walk, struct kill kills[MAX_TOUR]);

#endif
