/* The written answer key. */
#ifndef SOLVE_EXPLAIN_KEY_H
#define SOLVE_EXPLAIN_KEY_H

#include <stdio.h>

#include "solve/prove/solution.h"

/* cave_write_key(), for a caller that has the grade and the route of a valid cave already.
 * `onlooker`, unless it is NULL, hears all that is written, and need not have a `hear_chance`. */
enum cave_status write_reasoning(FILE *out, const struct puzzle *puzzle,
                                 const struct listener *onlooker);

#endif
