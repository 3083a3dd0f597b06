/* All that the solver can say of a cave, and the words for it. */
#ifndef SOLVE_EXPLAIN_GRADING_H
#define SOLVE_EXPLAIN_GRADING_H

#include <stdbool.h>

#include <cave/solve.h>

#include "solve/explain/key.h"
#include "solve/prove/suggestion.h"

/* A grading must start as all zeros, and its puzzle's route is the caller's to free. */
struct grading {
    struct puzzle puzzle; /* its cave is NULL unless the cave is valid without any allowance */
    bool has_odds;
    double odds;
    struct suggestion suggestion;
};

/* Fills in the grading, with the odds unless it is WITHOUT_STEPS. A part that reaches its work
 * limit is left unknown, which is no failure. */
enum cave_status grade_cave(struct grading *grading, const struct cave *cave, enum cave_rules rules,
                            enum study study);

static inline bool is_unfair(enum cave_grade grade)
{
    return grade == CAVE_GRADE_LUCK || grade == CAVE_GRADE_HOPELESS;
}

/* Each writes a phrase, with no line end. Only an unfair cave has a suggestion. */
void write_steps(FILE *out, const struct grading *grading);
void write_odds(FILE *out, const struct grading *grading);
void write_route(FILE *out, const struct grading *grading);
void write_suggestion(FILE *out, const struct grading *grading);

#endif
