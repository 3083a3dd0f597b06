/* A cave's grade: the weakest reasoning that wins, or failing that, whether anything can. */
#include <cave/solve.h>

#include "base/array.h"
#include "rules/validity.h"
#include "solve/odds/odds.h"
#include "solve/prove/proof.h"

/* A hunter who cannot recognise a chamber cannot reason about it. */
static enum cave_status grade_by_reasoning(const struct cave *cave, enum cave_rules rules,
                                           enum cave_grade *grade)
{
    const enum cave_status status = require_distinct_chambers(cave, rules);
    *grade = CAVE_GRADE_LUCK;
    if (status != CAVE_OK)
        return status == CAVE_UNSUITABLE ? CAVE_OK : status;
    struct proof proof = {.cave = cave, .rules = rules, .work_left = GRADING_WORK};
    return prove_weakest_level(&proof, CAVE_GRADE_HARD, grade);
}

enum cave_status cave_find_grade(const struct cave *cave, enum cave_rules rules,
                                 enum cave_grade *grade)
{
    enum cave_status status = require_valid_cave(cave, rules);
    if (status == CAVE_OK)
        status = grade_by_reasoning(cave, rules, grade);
    if (status == CAVE_OK && *grade == CAVE_GRADE_LUCK && rule_set_of(rules)->odds) {
        bool hopeless;
        status = prove_hopeless(cave, rules, &hopeless);
        *grade = hopeless ? CAVE_GRADE_HOPELESS : CAVE_GRADE_LUCK;
    }
    if (status != CAVE_OK)
        *grade = CAVE_GRADE_UNKNOWN;
    return status == CAVE_GAVE_UP ? CAVE_OK : status;
}

const char *cave_grade_name(enum cave_grade grade)
{
    static const char *const names[] = {
        [CAVE_GRADE_EASY] = "easy",         [CAVE_GRADE_MEDIUM] = "medium",
        [CAVE_GRADE_HARD] = "hard",         [CAVE_GRADE_LUCK] = "luck",
        [CAVE_GRADE_HOPELESS] = "hopeless", [CAVE_GRADE_UNKNOWN] = "unknown",
    };
    return names[(unsigned)grade < (unsigned)COUNT_OF(names) ? grade : CAVE_GRADE_UNKNOWN];
}
