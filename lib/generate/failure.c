#include "generate/failure.h"

#include <string.h>

#include <cave/solve.h>

#include "base/text.h"
#include "generate/finish.h"
#include "rules/rule_set.h"

enum { MAX_PLACINGS = 160 /* bytes, so that long names leave room for the reason */ };

void remark_on_range(struct cave_remark *remark, int least, int most, const char *unit)
{
    if (most > least)
        add_remark(remark, "%d to ", least);
    const int last = most ? most : least;
    add_remark(remark, "%d %s%s%s", last, unit, plural(last, "", "s"), most ? "" : " or more");
}

/* A search for less than a winnable cave fails only if it must have a route. */
static const char *kind_of_cave(const struct cave_recipe *recipe)
{
    return recipe->difficulty > CAVE_DIFFICULTY_ANY ? difficulty_name(recipe->difficulty)
                                                    : "winnable";
}

static void describe_request(struct cave_remark *remark, const struct cave_generator *generator)
{
    const struct cave_recipe *recipe = &generator->recipe;
    add_remark(remark, "found no %s cave", kind_of_cave(recipe));
    if (recipe->max_moves) {
        add_remark(remark, " with a route of ");
        remark_on_range(remark, recipe->min_moves, recipe->max_moves, "move");
    }
    if (asks_for_steps(generator)) {
        add_remark(remark, " that takes ");
        remark_on_range(remark, generator->min_steps, generator->max_steps, "step");
    }
    struct cave_remark placings = {""};
    if (generator->from)
        remark_on_placings(&placings, generator->from);
    add_remark(remark, "%s",
               strlen(placings.text) <= MAX_PLACINGS ? placings.text
                                                     : " with what is placed already");
}

/* The search for a fair cave does not tell hard from luck. */
static const char *what_luck_needed(const struct cave_recipe *recipe)
{
    const bool may_be_hard = recipe->difficulty != CAVE_DIFFICULTY_HARD && recipe->bats > 0 &&
                             rides_are_safe(rule_set_of(recipe->rules));
    return may_be_hard ? "needed a guess or a risk of bats" : "needed a guess";
}

static void list_grades(struct cave_remark *remark, const struct cave_recipe *recipe,
                        const struct near_misses *seen)
{
    const char *outcomes[] = {[CAVE_GRADE_EASY] = "was easy",
                              [CAVE_GRADE_MEDIUM] = "was medium",
                              [CAVE_GRADE_HARD] = "was hard",
                              [CAVE_GRADE_LUCK] = what_luck_needed(recipe)};
    const char *joint = "";
    add_remark(remark, "; each of the %d caves tried ", seen->caves);
    for (enum cave_grade grade = CAVE_GRADE_EASY; grade <= CAVE_GRADE_LUCK; grade++)
        if (seen->grades >> grade & 1) {
            add_remark(remark, "%s%s", joint, outcomes[grade]);
            joint = ", or ";
        }
    /* The work may run out on the last cave of any search, which is worth telling only among few.
     */
    if (seen->grades >> CAVE_GRADE_UNKNOWN & 1 && (!*joint || recipe->chambers > CAVE_MAX_HARD))
        add_remark(remark, "%swas past the work limit for grading", joint);
}

static void explain_grade(struct cave_remark *remark, const struct search_attempt *attempt)
{
    const struct cave_generator *generator = &attempt->settled;
    const bool may_ride = generator->recipe.difficulty == CAVE_DIFFICULTY_HARD;
    const unsigned barred = CAVE_WUMPUS | CAVE_PIT | (may_ride ? 0 : CAVE_BATS);
    if (!generator->from || !remark_on_first_move(remark, generator->from, barred))
        list_grades(remark, &generator->recipe, &attempt->seen);
}

/* `measured` is what has the length, and `unit` what that is counted in. */
static void explain_length(struct cave_remark *remark, struct nearest nearest, const char *measured,
                           const char *unit)
{
    const int only = nearest.below ? nearest.below : nearest.above;
    if (nearest.below && nearest.above)
        add_remark(remark, "the nearest %ss had %d and %d %ss, with none in between", measured,
                   nearest.below, nearest.above, unit);
    else if (only)
        add_remark(remark, "the %s %s had %d %s%s", nearest.below ? "longest" : "shortest",
                   measured, only, unit, plural(only, "", "s"));
    else
        add_remark(remark, "each %s was past the work limit", measured);
}

void explain_failure(struct cave_remark *remark, const struct search_attempt *attempt)
{
    const struct near_misses *seen = &attempt->seen;
    const struct cave_recipe *recipe = &attempt->settled.recipe;
    describe_request(remark, &attempt->settled);
    if (seen->has_route)
        add_remark(remark, "; among the %s caves seen%s, ", kind_of_cave(recipe),
                   seen->has_moves && recipe->max_moves ? " with such a route" : "");
    if (seen->has_moves)
        explain_length(remark, seen->steps, "key", "step");
    else if (seen->has_route)
        explain_length(remark, seen->moves, "route", "move");
    else if (seen->has_grade)
        add_remark(remark, "; no %s had a route that keeps clear of hazards and wakes no wumpus",
                   asks_for_reasoning(recipe->difficulty) ? "cave of that grade" : "cave tried");
    else
        explain_grade(remark, attempt);
}
