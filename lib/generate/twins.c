/* A twin is the original with its chambers renumbered and each one's passages shuffled. It is
 * judged, and shuffled again until its grade and steps match the original's. Every number here
 * decides which cave some seed gives. */
#include "generate/twins.h"

#include <stdlib.h>

#include "base/array.h"
#include "generate/names.h"
#include "rules/validity.h"
#include "solve/prove/judge.h"
#include "solve/prove/solution.h"
#include "solve/route/route.h"

/* Once half of either limit is spent, a key of another length will do. */
enum { MAX_SHUFFLES = 2000 };
#define MAX_WORK 400000000L

static enum cave_status measure(const struct twins *twins, const struct cave *cave,
                                struct hardness *hardness, int64_t *work)
{
    const enum cave_rules rules = twins->generator.recipe.rules;
    struct judgement judged;
    struct cave_route route = {0};
    struct step_count count = {0};
    *hardness = (struct hardness){CAVE_GRADE_UNKNOWN, 0};
    if (!twins->can_be_judged)
        return CAVE_OK;
    const bool has_memory =
        judge_cave(cave, rules, CAVE_GRADE_HARD, INT64_MAX, false, &judged) &&
        (!is_fair(judged.grade) || find_route(cave, rules, &route) != CAVE_NO_MEMORY) &&
        count_steps(&(struct puzzle){cave, rules, judged.grade, .route = route}, &count) == CAVE_OK;
    *hardness = (struct hardness){judged.grade, count.steps};
    *work += judged.work + count.work;
    judgement_free(&judged);
    cave_route_free(&route);
    return has_memory ? CAVE_OK : CAVE_NO_MEMORY;
}

enum cave_status twins_begin(struct twins *twins, const struct cave_generator *generator,
                             const char *seed, struct cave_remark *remark)
{
    *twins = (struct twins){.generator = *generator, .hardness.grade = CAVE_GRADE_UNKNOWN};
    enum cave_status status = cave_generator_run(generator, seed, &twins->original, remark);
    if (status == CAVE_OK)
        status = settle_generator(&twins->generator, remark);
    if (status != CAVE_OK || !rule_set_of(generator->recipe.rules)->info.has_names)
        return status;
    if ((status = require_valid_cave(twins->original, generator->recipe.rules)) == CAVE_OK)
        status = require_distinct_chambers(twins->original, generator->recipe.rules);
    twins->can_be_judged = status == CAVE_OK;
    int64_t work = 0;
    return status == CAVE_NO_MEMORY ? status
                                    : measure(twins, twins->original, &twins->hardness, &work);
}

void twins_free(struct twins *twins)
{
    cave_free(twins->original);
}

/* The names stay with the numbers, so even a map's names go to other chambers of the puzzle. */
static void shuffle(struct cave *twin, const struct cave *original, int *image, struct rng rng)
{
    for (int chamber = 0; chamber < twin->size; chamber++)
        image[chamber] = chamber;
    rng_sample(&rng, image, twin->size, twin->size);
    for (int chamber = 0; chamber < twin->size; chamber++) {
        int *leads = twin->leads[image[chamber]];
        for (int passage = 0; passage < CAVE_PASSAGES; passage++)
            leads[passage] = image[original->leads[chamber][passage]];
        rng_sample(&rng, leads, CAVE_PASSAGES, CAVE_PASSAGES);
        twin->contents[image[chamber]] = original->contents[chamber];
    }
}

static enum cave_status shuffle_until_alike(const struct twins *twins, struct cave *twin,
                                            int *image, struct rng rng, struct cave_remark *remark)
{
    int64_t work = 0;
    bool kept_grade = false;
    for (int attempt = 0; attempt < MAX_SHUFFLES && work < MAX_WORK; attempt++) {
        const bool is_picky = attempt < MAX_SHUFFLES / 2 && work < MAX_WORK / 2;
        struct hardness found;
        shuffle(twin, twins->original, image, rng_branch(&rng, attempt));
        if (measure(twins, twin, &found, &work) != CAVE_OK)
            return CAVE_NO_MEMORY;
        if (found.grade != twins->hardness.grade)
            continue;
        kept_grade = true;
        if (found.steps == twins->hardness.steps)
            return CAVE_OK;
        if (!is_picky && steps_fit(&twins->generator, found.steps)) {
            add_remark(remark, "the puzzle is the same, but its key has other than %d steps",
                       twins->hardness.steps);
            return CAVE_OK;
        }
    }
    add_remark(remark, "found no twin, since %s on the order of this puzzle's passages. Try %s",
               kept_grade ? "the steps depend" : "the grade depends",
               kept_grade && asks_for_steps(&twins->generator)
                   ? "a wider range of steps, or another seed"
                   : "another seed");
    return CAVE_GAVE_UP;
}

enum cave_status make_twin(const struct twins *twins, const char *seed, struct cave **twin,
                           struct cave_remark *remark)
{
    const struct cave_recipe *recipe = &twins->generator.recipe;
    struct cave *made = model_new(recipe->chambers, recipe->first_number);
    int *image = array_new(recipe->chambers, sizeof *image);
    enum cave_status status = CAVE_NO_MEMORY;
    remark->text[0] = '\0';
    if (made && image) {
        made->appearance = twins->generator.appearance;
        status = name_chambers(made, &twins->generator, rng_from_seed(seed, "names"), remark);
    }
    if (status == CAVE_OK)
        status = shuffle_until_alike(twins, made, image, rng_from_seed(seed, "twin"), remark);
    free(image);
    *twin = status == CAVE_OK ? made : NULL;
    if (status != CAVE_OK)
        cave_free(made);
    return status;
}
