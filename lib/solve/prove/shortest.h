/* The fewest moves with which reasoning wins a small cave that has one wumpus. */
#ifndef SOLVE_PROVE_SHORTEST_H
#define SOLVE_PROVE_SHORTEST_H

#include <cave/solve.h>

enum { MAX_SHORTEST = 40 /* chambers */ };

/* Finds the moves for a valid cave with one wumpus, at most MAX_SHORTEST chambers, and a `grade` of
 * easy or medium. Ties go by the order of passages. The shot is left out. The caller frees `moves`
 * as a route. */
enum cave_status find_shortest_win(const struct cave *cave, enum cave_rules rules,
                                   enum cave_grade grade, struct cave_route *moves);

#endif
