/* cave_generate(). The chambers are named first, and then search.c looks for a cave of the
 * difficulty asked for. If none was asked for, it aims at a fair cave, or at a winnable one where
 * fair is too much to expect, and lowers the aim each time that a search fails. */
#include <cave/solve.h>

#include "base/text.h"
#include "generate/finish.h"
#include "generate/names.h"
#include "generate/recipe.h"
#include "generate/search.h"
#include "rules/validity.h"

enum { MAX_USUALLY_FAIR_CHAMBERS = 100, MAX_USUALLY_FAIR_WUMPI = 3 };

/* The highest difficulty that a given map allows at all, and the reason why it is no higher. */
struct ceiling {
    enum cave_difficulty difficulty;
    const char *reason;
};

static enum cave_status find_ceiling(const struct cave *cave,
                                     const struct cave_generator *generator,
                                     struct ceiling *ceiling)
{
    *ceiling = (struct ceiling){CAVE_DIFFICULTY_HARD, NULL};
    const struct cave_recipe *recipe = &generator->recipe;
    if (!recipe->map && !generator->from)
        return CAVE_OK;
    enum cave_status status = recipe->map ? require_valid_map(recipe->map, recipe->rules) : CAVE_OK;
    if (status == CAVE_UNSUITABLE)
        *ceiling =
            (struct ceiling){CAVE_DIFFICULTY_ANY, "a map that is not valid has no route or grade"};
    else if (status == CAVE_OK && rule_set_of(recipe->rules)->info.has_names &&
             (status = require_distinct_chambers(cave, recipe->rules)) == CAVE_UNSUITABLE)
        *ceiling = (struct ceiling){CAVE_DIFFICULTY_WINNABLE,
                                    "a hunter cannot reason in a map with a name used twice"};
    return status == CAVE_UNSUITABLE ? CAVE_OK : status;
}

static void list_grades(struct cave_remark *remark, unsigned grades,
                        enum cave_difficulty difficulty)
{
    int count = 0, listed = 0;
    for (enum cave_grade grade = CAVE_GRADE_EASY; grade <= CAVE_GRADE_HARD; grade++)
        count += (int)(grades >> grade & 1);
    add_remark(remark, count ? "; the search did find " : "; every cave tried needed a guess");
    for (enum cave_grade grade = CAVE_GRADE_EASY; grade <= CAVE_GRADE_HARD; grade++)
        if (grades >> grade & 1)
            add_remark(remark, "%s%s", list_joint(listed++, count, " and "),
                       cave_grade_name(grade));
    add_remark(remark, count ? " ones"
                       : difficulty == CAVE_DIFFICULTY_HARD
                           ? " (luck)"
                           : " (luck), or at best a bat ride (hard)");
}

static void explain_failure(const struct cave_generator *generator, const struct near_misses *seen,
                            struct cave_remark *remark)
{
    const struct cave_recipe *recipe = &generator->recipe;
    const bool saw_a_proof = seen->grades & ((1U << CAVE_GRADE_LUCK) - 1);
    const bool has_level = recipe->difficulty > CAVE_DIFFICULTY_ANY;
    add_remark(remark, "found no %s cave",
               has_level ? difficulty_name(recipe->difficulty) : "winnable");
    if (recipe->max_moves)
        add_remark(remark, " with a route of %d to %d commands", recipe->min_moves,
                   recipe->max_moves);
    if (generator->max_steps)
        add_remark(remark, " that takes %d to %d steps", generator->min_steps,
                   generator->max_steps);
    else if (generator->min_steps)
        add_remark(remark, " that takes %d steps or more", generator->min_steps);
    if (generator->from)
        remark_on_placings(remark, generator->from);
    if (generator->from && asks_for_reasoning(recipe->difficulty) && !saw_a_proof &&
        remark_on_first_move(remark, generator->from))
        return;
    if (seen->steps.most)
        add_remark(remark, "; the keys seen had %d to %d steps", seen->steps.least,
                   seen->steps.most);
    else if (asks_for_reasoning(recipe->difficulty) && (!seen->has_route || saw_a_proof))
        list_grades(remark, seen->grades, recipe->difficulty);
    if (seen->moves.most)
        add_remark(remark, "; the routes seen had %d to %d commands", seen->moves.least,
                   seen->moves.most);
    add_remark(remark, ". Try %sanother difficulty, %s, or fewer hazards",
               seen->steps.most    ? "a wider range of steps, "
               : recipe->max_moves ? "a wider range of moves, "
                                   : "",
               recipe->map       ? "another map"
               : generator->from ? "other places, more chambers"
                                 : "another size or shape");
}

static enum cave_status search_as_asked(struct cave *cave, const struct cave_generator *generator,
                                        const char *seed, enum patience patience,
                                        struct cave_remark *remark)
{
    struct near_misses seen;
    const enum cave_status status = search_for_cave(cave, generator, seed, patience, &seen);
    if (status == CAVE_GAVE_UP)
        explain_failure(generator, &seen, remark);
    return status;
}

static enum cave_difficulty usual_aim(const struct cave_recipe *recipe)
{
    const bool is_small =
        recipe->chambers <= MAX_USUALLY_FAIR_CHAMBERS && recipe->wumpi <= MAX_USUALLY_FAIR_WUMPI;
    return is_small && rule_set_of(recipe->rules)->info.has_names ? CAVE_DIFFICULTY_FAIR
                                                                  : CAVE_DIFFICULTY_WINNABLE;
}

/* With a range of moves there must be a route, so winnable is the least that will do. */
static enum cave_status search_for_best(struct cave *cave, struct cave_generator generator,
                                        const char *seed, struct ceiling ceiling,
                                        struct cave_remark *remark)
{
    struct cave_recipe *recipe = &generator.recipe;
    const enum cave_difficulty aim = usual_aim(recipe);
    const enum cave_difficulty least =
        recipe->max_moves ? CAVE_DIFFICULTY_WINNABLE : CAVE_DIFFICULTY_ANY;
    enum cave_status status = CAVE_GAVE_UP;
    for (recipe->difficulty = aim < ceiling.difficulty ? aim : ceiling.difficulty;;
         recipe->difficulty--) {
        struct cave_recipe settled = *recipe;
        remark->text[0] = '\0';
        if ((status = settle_recipe(&settled, remark)) == CAVE_OK)
            status = search_as_asked(cave, &generator, seed, HASTY, remark);
        if (status == CAVE_OK || status == CAVE_NO_MEMORY || recipe->difficulty == least)
            break;
    }
    if (status != CAVE_OK || recipe->difficulty == aim)
        return status;
    const bool is_winnable = recipe->difficulty == CAVE_DIFFICULTY_WINNABLE;
    if (recipe->difficulty == ceiling.difficulty)
        add_remark(remark, "%s", ceiling.reason);
    else
        add_remark(remark, "found no %s cave like this", is_winnable ? "fair" : "winnable");
    add_remark(remark, ", so settled for %s",
               is_winnable ? "a winnable cave, which may take a guess"
                           : "any cave, which may be impossible to win");
    return CAVE_OK;
}

static enum cave_status fill(struct cave *cave, const struct cave_generator *generator,
                             const char *seed, struct cave_remark *remark)
{
    const struct cave_recipe *recipe = &generator->recipe;
    struct ceiling ceiling;
    enum cave_status status = name_chambers(cave, generator, rng_from_seed(seed, "names"), remark);
    if (status == CAVE_OK)
        status = find_ceiling(cave, generator, &ceiling);
    if (status != CAVE_OK)
        return status;
    if (recipe->difficulty > ceiling.difficulty ||
        (recipe->max_moves && ceiling.difficulty == CAVE_DIFFICULTY_ANY))
        return refuse(remark, "%s", ceiling.reason);
    if (recipe->difficulty == CAVE_DIFFICULTY_USUAL)
        return search_for_best(cave, *generator, seed, ceiling, remark);
    return search_as_asked(cave, generator, seed, PATIENT, remark);
}

enum cave_status cave_generator_run(const struct cave_generator *generator, const char *seed,
                                    struct cave **cave, struct cave_remark *remark)
{
    struct cave_generator settled = *generator;
    *cave = NULL;
    remark->text[0] = '\0';
    enum cave_status status = settle_generator(&settled, remark);
    if (status != CAVE_OK)
        return status;
    struct cave *made = model_new(settled.recipe.chambers, settled.recipe.first_number);
    if (made)
        made->appearance = generator->appearance;
    status = made ? fill(made, &settled, seed, remark) : CAVE_NO_MEMORY;
    if (status == CAVE_OK)
        *cave = made;
    else
        cave_free(made);
    return status;
}

enum cave_status cave_generate(const struct cave_recipe *recipe, const char *seed,
                               struct cave **cave, struct cave_remark *remark)
{
    const struct cave_generator generator = usual_generator(recipe);
    return cave_generator_run(&generator, seed, cave, remark);
}
