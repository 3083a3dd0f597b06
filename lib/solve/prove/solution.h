/* The one playout that a key follows, whose commands are the cave's steps. The cave that a seed
 * gives with --steps depends on their number, so for a fair cave that number is fixed for good.
 *
 * A small fair cave with one wumpus gets the shortest win that reasoning allows. Any other follows
 * the planner, without its detours unless the cave needs luck. At each chance the key supposes one
 * outcome, and goes on from there. */
#ifndef SOLVE_PROVE_SOLUTION_H
#define SOLVE_PROVE_SOLUTION_H

#include <cave/solve.h>

#include "solve/prove/playout.h"

struct step {
    struct plan plan; /* from the place where the command is given */
    struct cave_command command;
};

/* An outcome of chance, as chambers: where bats drop the hunter, or where a woken wumpus goes. */
struct supposition {
    bool is_ride;
    int woken, destination;
};

enum ending { ENDING_WON, ENDING_STALLED, ENDING_OUT_OF_WORK };

/* Hears a playout as it goes. `known` is what the hunter knows by then. At a stall, its line has
 * every place in reach. */
struct listener {
    void (*hear_step)(void *context, const struct knowledge *known, const struct step *step);
    void (*hear_chance)(void *context, struct supposition supposed);
    void (*hear_ending)(void *context, const struct knowledge *known, enum ending ending);
    void *context;
};

/* A valid cave, and what is known of it. */
struct puzzle {
    const struct cave *cave;
    enum cave_rules rules;
    enum cave_grade grade;
    struct cave_route route; /* empty if there is none, or the search for it gave up */
    bool knows_route;        /* the search for a route came to an end */
    int steps;               /* 0 if there are none, or they were not asked for */
    bool steps_are_rough;    /* a quick count stopped before it had dropped the key's detours */
};

static inline bool is_fair(enum cave_grade grade)
{
    return grade <= CAVE_GRADE_MEDIUM;
}

/* Tells the listener each step of the key's playout. The grade must be from easy to luck. */
enum cave_status follow_solution(const struct puzzle *puzzle, const struct listener *listener);

struct step_count {
    int steps; /* 0 unless the cave is fair, and its key ends within the work limit */
    int64_t work;
    bool was_cut_short; /* the work ran out while detours were being dropped */
};

/* Counts the commands of the key's playout, and the work spent. The puzzle may have any grade. */
enum cave_status count_steps(const struct puzzle *puzzle, struct step_count *count);

/* A quick count is the same as a full one, but in a cave of hundreds of chambers. */
enum study { WITHOUT_STEPS, WITH_QUICK_STEPS, WITH_STEPS };

/* Finds a cave's grade, route and steps. A part that reaches its work limit is left unknown, which
 * is no failure. CAVE_UNSUITABLE if the cave is not valid. The caller frees the route either
 * way. */
enum cave_status study_puzzle(struct puzzle *puzzle, const struct cave *cave, enum cave_rules rules,
                              enum study study);

#endif
