/* Shots that fly through several places, by the passages that the hunter knows. They are aimed by a
 * breadth-first search from the target, out to the range of a shot. */
#ifndef SOLVE_DEDUCE_AIM_H
#define SOLVE_DEDUCE_AIM_H

#include "solve/deduce/knowledge.h"

enum { MAX_APPROACHES = 1 + CAVE_PASSAGES * ((1 << CAVE_MAX_RANGE) - 1) };

/* A target, and then each place that has it in range, nearest first. */
struct approaches {
    int count;
    struct approach {
        int place, length;
        int onward; /* the index in `from` of the next place on the way to the target */
    } from[MAX_APPROACHES];
};

void find_approaches(const struct knowledge *known, int target, struct approaches *approaches);

/* The places on a shortest way from `stand`, which has the target in range. */
struct flight aim_at(const struct knowledge *known, int stand, int target);

/* The places that a turn's shot was sure to fly through, unless it hit first. */
struct flight known_flight(const struct knowledge *known, const struct turn *turn);

/* Returns where a move leads, or the one place where a shot could hit: NO_PLACE if there are
 * several, or the shot may have strayed first. For a shot that can hit nothing, returns the place
 * where it ends. */
int target_of(const struct knowledge *known, const struct turn *turn);

/* Whether a turn's shot must reach a located wumpus, unless it kills another first. */
bool is_sure_hit(const struct knowledge *known, const struct turn *turn);

#endif
