/* Routes, for callers who already know that the cave is valid. */
#ifndef SOLVE_ROUTE_ROUTE_H
#define SOLVE_ROUTE_ROUTE_H

#include <stdbool.h>

#include <cave/solve.h>

#include "model/walk.h"

/* Whether a hunter whose every shot hit could walk up to each wumpus in turn, and wake none. Takes
 * linear time. `walk` is scratch space, and says which cave. */
bool can_kill_each_in_turn(struct walk *walk, enum cave_rules rules);

/* Whether the route found is sure to be the shortest. If not, it takes the soonest kill each
 * time. */
bool finds_shortest_route(enum cave_rules rules, int wumpi);

/* cave_find_route() without the test of validity. */
enum cave_status find_route(const struct cave *cave, enum cave_rules rules,
                            struct cave_route *route);

#endif
