/* The fewest moves with which reasoning wins a small cave that has one wumpus. */
#ifndef SOLVE_PROVE_SHORTEST_H
#define SOLVE_PROVE_SHORTEST_H

#include <cave/solve.h>

enum { MAX_SHORTEST = 40 /* chambers */ };

/* For a valid cave of that kind, whose `grade` is easy or medium. Ties go by the order of passages.
 * The shot is left out. The caller frees `moves` as a route. */
enum cave_status find_shortest_win(const struct cave *cave, enum cave_rules rules,
                                   enum cave_grade grade, struct cave_route *moves);

#endif
