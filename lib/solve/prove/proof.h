/* Proving that a cave is fair, by playing it through every outcome of chance.
 *
 * The hunter follows the planner's safe steps. At each chance the playout is copied, depth first,
 * and every outcome must win. At the easy and medium levels a stall fails the proof. At the hard
 * level the hunter may then risk bats, and every choice of such a gamble must win too. */
#ifndef SOLVE_PROVE_PROOF_H
#define SOLVE_PROVE_PROOF_H

#include <stdbool.h>

#include <cave/solve.h>

#include "solve/prove/playout.h"

struct proof {
    const struct cave *cave; /* valid, with distinct names */
    enum cave_rules rules;
    const struct playout *start; /* the middle of a turn to play on from, or NULL for the entry */
    long work_left;              /* about the number of places looked at; it runs down */
    const struct visit_filter *filter; /* applies until chance first takes part; may be NULL */
    struct playout
        *stall;    /* if not NULL, takes over the playout that stalled, freeing its last one */
    long commands; /* the most that a winning playout gave before it met chance */
    int last_lair; /* where the last wumpus died, in a playout that was won */
};

/* Sets *wins to whether reasoning at `level`, which is easy, medium or hard, always wins. May
 * return CAVE_GAVE_UP. */
enum cave_status prove_level(struct proof *proof, enum cave_grade level, bool *wins);

/* Sets *grade to the weakest level that wins, trying none above `strongest`, or else to
 * CAVE_GRADE_LUCK. */
enum cave_status prove_weakest_level(struct proof *proof, enum cave_grade strongest,
                                     enum cave_grade *grade);

/* The work that cave_find_grade() allows itself, which may be raised. */
#define GRADING_WORK 100000000L

#endif
