/* The written answer key. */
#ifndef SOLVE_EXPLAIN_KEY_H
#define SOLVE_EXPLAIN_KEY_H

#include <stdio.h>

#include <cave/solve.h>

/* Writes the reasoning for a valid cave of that grade and route. Each step is an indented line that
 * ends with its command, and no other line does. */
enum cave_status write_reasoning(FILE *out, const struct cave *cave, enum cave_rules rules,
                                 enum cave_grade grade, const struct cave_route *route);

#endif
