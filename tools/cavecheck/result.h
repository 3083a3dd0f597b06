/* What is known about one file, and its two printers. */
#ifndef CAVECHECK_RESULT_H
#define CAVECHECK_RESULT_H

#include <stdbool.h>

#include <cave/file.h>
#include <cave/solve.h>

#include "common/cli.h"
#include "options.h"
#include "solve/prove/suggestion.h"

struct result {
    const char *path;
    const struct cave_report
        *report; /* NULL if the file could not be read, which only JSON shows */
    bool passes;

    bool is_graded; /* it was asked for, and the cave is valid without any allowance */
    enum cave_grade grade;
    bool has_odds, knows_route;
    double odds;
    struct cave_route route;
    int steps; /* 0 if there are none, or they were not asked for */
    struct suggestion suggestion;
};

static inline bool is_unfair(enum cave_grade grade)
{
    return grade == CAVE_GRADE_LUCK || grade == CAVE_GRADE_HOPELESS;
}

enum exit_status print_text(const struct result *result, const struct options *options);
void print_json(const struct result *result, const struct options *options);

#endif
