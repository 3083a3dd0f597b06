/* cave_generate(). The chambers are named first, and then search.c looks for a cave of the
 * difficulty asked for. If none was asked for, it aims at a fair cave, or at a winnable one where
 * fair is too much to expect, and lowers the aim each time that a search fails. */
#include <cave/solve.h>

#include "generate/failure.h"
#include "generate/names.h"
#include "generate/recipe.h"
#include "generate/remedies.h"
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
                                        struct near_misses *seen, struct cave_remark *remark)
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
            status = search_for_cave(cave, &generator, seed, HASTY, seen);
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
                             const char *seed, struct near_misses *seen, struct cave_remark *remark)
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
        return search_for_best(cave, *generator, seed, ceiling, seen, remark);
    return search_for_cave(cave, generator, seed, PATIENT, seen);
}

/* Fills in the attempt's `settled` and `seen`. A search that gives up leaves no remark. */
static enum cave_status make_cave(struct search_attempt *attempt, struct cave **cave,
                                  struct cave_remark *remark)
{
    struct cave_generator *settled = &attempt->settled;
    *settled = attempt->asked;
    *cave = NULL;
    remark->text[0] = '\0';
    enum cave_status status = settle_generator(settled, remark);
    if (status != CAVE_OK)
        return status;
    struct cave *made = model_new(settled->recipe.chambers, settled->recipe.first_number);
    if (made)
        made->appearance = settled->appearance;
    status = made ? fill(made, settled, attempt->seed, &attempt->seen, remark) : CAVE_NO_MEMORY;
    if (status == CAVE_OK)
        *cave = made;
    else
        cave_free(made);
    return status;
}

static bool finds_a_cave(const struct cave_generator *generator, const char *seed)
{
    struct search_attempt attempt = {.asked = *generator, .seed = seed};
    struct cave *cave;
    struct cave_remark remark;
    const enum cave_status status = make_cave(&attempt, &cave, &remark);
    cave_free(cave);
    return status == CAVE_OK;
}

enum cave_status cave_generator_run(const struct cave_generator *generator, const char *seed,
                                    struct cave **cave, struct cave_remark *remark)
{
    struct search_attempt attempt = {.asked = *generator, .seed = seed};
    const enum cave_status status = make_cave(&attempt, cave, remark);
    if (status == CAVE_GAVE_UP) {
        explain_failure(remark, &attempt);
        suggest_remedies(remark, &attempt, finds_a_cave);
    }
    return status;
}

enum cave_status cave_generate(const struct cave_recipe *recipe, const char *seed,
                               struct cave **cave, struct cave_remark *remark)
{
    const struct cave_generator generator = usual_generator(recipe);
    return cave_generator_run(&generator, seed, cave, remark);
}
