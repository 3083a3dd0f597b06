/* All that the solver can say of a cave, and the words for it. */
#ifndef SOLVE_EXPLAIN_GRADING_H
#define SOLVE_EXPLAIN_GRADING_H

#include <stdbool.h>

#include <cave/solve.h>

#include "solve/prove/suggestion.h"

/* It starts as all zeros, and its route is the caller's to free. */
struct grading {
    const struct cave *cave; /* NULL unless it is valid without any allowance */
    enum cave_rules rules;
    enum cave_grade grade;
    bool has_odds, knows_route;
    double odds;
    struct cave_route route;
    int steps; /* 0 if there are none, or they were not asked for */
    struct suggestion suggestion;
};

/* A limit of work leaves its part of the answer unknown, and is no failure. */
enum cave_status grade_cave(struct grading *grading, const struct cave *cave, enum cave_rules rules,
                            bool with_odds_and_steps);

static inline bool is_unfair(enum cave_grade grade)
{
    return grade == CAVE_GRADE_LUCK || grade == CAVE_GRADE_HOPELESS;
}

/* Each is a phrase, with no line end. Only an unfair cave has a suggestion. */
void write_steps(FILE *out, const struct grading *grading);
void write_odds(FILE *out, const struct grading *grading);
void write_route(FILE *out, const struct grading *grading);
void write_suggestion(FILE *out, const struct grading *grading);

enum cave_status write_key(FILE *out, const struct grading *grading);

#endif
