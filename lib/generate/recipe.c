#include "generate/recipe.h"

#include <stdlib.h>

#include <cave/solve.h>

#include "base/array.h"
#include "base/text.h"
#include "generate/finish.h"
#include "generate/shapes.h"
#include "rules/validity.h"

struct cave_recipe cave_usual_recipe(void)
{
    return (struct cave_recipe){.chambers = 20, .wumpi = 1, .pits = CAVE_USUAL, .bats = CAVE_USUAL};
}

enum cave_status cave_generator_new(const struct cave_recipe *recipe,
                                    struct cave_generator **generator)
{
    if (!(*generator = malloc(sizeof **generator)))
        return CAVE_NO_MEMORY;
    **generator = usual_generator(recipe);
    return CAVE_OK;
}

void cave_generator_free(struct cave_generator *generator)
{
    free(generator);
}

enum cave_status cave_generator_set(struct cave_generator *generator, enum cave_option option,
                                    int value)
{
    if (option == CAVE_OPTION_EFFORT && value >= 1 && value <= 100 * USUAL_EFFORT)
        generator->effort = value;
    else if (option == CAVE_OPTION_MIN_STEPS && value >= 0)
        generator->min_steps = value;
    else if (option == CAVE_OPTION_MAX_STEPS && value >= 0)
        generator->max_steps = value;
    else if (option == CAVE_OPTION_LEVEL && value >= 0 && value <= CAVE_LEVELS)
        generator->level = value;
    else
        return CAVE_UNSUITABLE;
    return CAVE_OK;
}

const char *difficulty_name(enum cave_difficulty difficulty)
{
    static const char *const names[] = {
        [CAVE_DIFFICULTY_ANY] = "any",       [CAVE_DIFFICULTY_WINNABLE] = "winnable",
        [CAVE_DIFFICULTY_FAIR] = "fair",     [CAVE_DIFFICULTY_EASY] = "easy",
        [CAVE_DIFFICULTY_MEDIUM] = "medium", [CAVE_DIFFICULTY_HARD] = "hard",
    };
    return (unsigned)difficulty < (unsigned)COUNT_OF(names) ? names[difficulty] : NULL;
}

static enum cave_status settle_map(struct cave_recipe *recipe, struct cave_remark *remark)
{
    recipe->chambers = recipe->map->size;
    recipe->first_number = recipe->map->first_number;
    if (!passages_are_complete(recipe->map))
        return refuse(remark, "the map has a passage that leads nowhere");
    return CAVE_OK;
}

static bool shape_fits(const struct shape *shape, int size)
{
    return size >= shape->min_size && size <= shape->max_size && size % shape->size_step == 0;
}

static enum cave_status settle_shape(struct cave_recipe *recipe, struct cave_remark *remark)
{
    const struct rule_set *rules = rule_set_of(recipe->rules);
    const int size = recipe->chambers;
    if (recipe->shape == CAVE_SHAPE_USUAL)
        recipe->shape =
            shape_fits(shape_of(rules->usual_shape), size) ? rules->usual_shape : CAVE_SHAPE_RANDOM;
    if (recipe->first_number == CAVE_USUAL)
        recipe->first_number = rules->usual_first_number;
    const struct shape *shape = shape_of(recipe->shape);
    if (recipe->first_number != 0 && recipe->first_number != 1)
        return refuse(remark, "the first number must be 0 or 1");
    if (size > CAVE_MAX_CHAMBERS)
        return refuse(remark, "the limit is 1,000,000 chambers");
    if (size % 2 || size < 4)
        return refuse(remark,
                      "no cave of %d has three two-way passages from every chamber: "
                      "the number of chambers must be even, and 4 or more",
                      size);
    if (!shape_fits(shape, size))
        return refuse(remark, "the %s shape has %s chambers, not %d", shape->name, shape->sizes,
                      size);
    return CAVE_OK;
}

static enum cave_status settle_hazards(struct cave_recipe *recipe, struct cave_remark *remark)
{
    if (recipe->pits == CAVE_USUAL)
        recipe->pits = recipe->chambers / 10;
    if (recipe->bats == CAVE_USUAL)
        recipe->bats = recipe->chambers / 10;
    if (recipe->wumpi < 1)
        return refuse(remark, "a cave needs at least one wumpus to hunt");
    if (recipe->pits < 0 || recipe->bats < 0)
        return refuse(remark, "the numbers of pits and bats cannot be negative");
    const long long needed = 1LL + recipe->wumpi + recipe->pits + recipe->bats;
    if (needed > recipe->chambers)
        return refuse(remark,
                      "the entry and the hazards (wumpi %d, pits %d, bats %d) need %lld "
                      "chambers, and there are %d",
                      recipe->wumpi, recipe->pits, recipe->bats, needed, recipe->chambers);
    return CAVE_OK;
}

static enum cave_status check_route(const struct cave_recipe *recipe, struct cave_remark *remark)
{
    const int shots = rule_set_of(recipe->rules)->shot_may_miss ? 1 : recipe->wumpi;
    const int room = recipe->chambers - recipe->pits - recipe->bats;
    if (recipe->min_moves < 0 || recipe->min_moves > recipe->max_moves)
        return refuse(remark, "the range of moves is empty");
    if (recipe->max_moves && recipe->max_moves < shots)
        return refuse(remark, "a route past %d wumpi takes at least %d commands", shots, shots);
    if (shots == 1 && recipe->min_moves >= room)
        return refuse(remark, "no route among %d safe chambers takes %d commands", room - 1,
                      recipe->min_moves);
    if ((recipe->max_moves || recipe->difficulty > CAVE_DIFFICULTY_ANY) &&
        shots > recipe->chambers / 2)
        return refuse(remark,
                      "a route needs the wumpi apart, and %d chambers keep at most %d apart",
                      recipe->chambers, recipe->chambers / 2);
    return CAVE_OK;
}

static enum cave_status check_difficulty(const struct cave_recipe *recipe,
                                         struct cave_remark *remark)
{
    const enum cave_difficulty difficulty = recipe->difficulty;
    if (asks_for_reasoning(difficulty) && !rule_set_of(recipe->rules)->info.has_names)
        return refuse(remark,
                      "no cave is %s under the %s rules, where the player cannot "
                      "recognise a cave: ask for winnable or any",
                      difficulty_name(difficulty), rule_set_of(recipe->rules)->info.name);
    if (difficulty == CAVE_DIFFICULTY_HARD && !rides_are_safe(rule_set_of(recipe->rules)))
        return refuse(remark, "no cave is hard under the %s rules, where a bat ride can kill",
                      rule_set_of(recipe->rules)->info.name);
    if (difficulty == CAVE_DIFFICULTY_HARD && recipe->chambers > CAVE_MAX_HARD)
        return refuse(remark, "only caves of up to %d chambers are graded hard", CAVE_MAX_HARD);
    if (difficulty == CAVE_DIFFICULTY_HARD && recipe->bats == 0)
        return refuse(remark,
                      "a hard cave is one where the hunter must risk bats, so it needs some");
    return CAVE_OK;
}

enum cave_status settle_recipe(struct cave_recipe *recipe, struct cave_remark *remark)
{
    if (!rule_set_of(recipe->rules) ||
        (recipe->shape != CAVE_SHAPE_USUAL && !recipe->map && !shape_of(recipe->shape)) ||
        (recipe->difficulty != CAVE_DIFFICULTY_USUAL && !difficulty_name(recipe->difficulty))) {
        add_remark(remark, "there is no such rule set, shape or difficulty");
        return CAVE_UNSUITABLE;
    }
    enum cave_status status =
        recipe->map ? settle_map(recipe, remark) : settle_shape(recipe, remark);
    if (status == CAVE_OK)
        status = settle_hazards(recipe, remark);
    if (status == CAVE_OK)
        status = check_difficulty(recipe, remark);
    return status == CAVE_OK ? check_route(recipe, remark) : status;
}

static enum cave_status check_steps(const struct cave_generator *generator,
                                    struct cave_remark *remark)
{
    const struct cave_recipe *recipe = &generator->recipe;
    const struct rule_set *rules = rule_set_of(recipe->rules);
    const int most = generator->max_steps;
    if (rules && !rules->info.has_names)
        return refuse(remark, "only a fair cave has steps, and none is fair under the %s rules",
                      rules->info.name);
    if (recipe->difficulty == CAVE_DIFFICULTY_HARD)
        return refuse(remark, "a hard cave has no steps, since bats decide how long it takes");
    if (most && most < generator->min_steps)
        return refuse(remark, "the range of steps is empty");
    if (most && most <= recipe->wumpi)
        return refuse(remark, "a key needs a move, and a shot for each wumpus, so %d %s too few",
                      most, plural(most, "step is", "steps are"));
    if (most && most < recipe->min_moves)
        return refuse(remark, "a key cannot have fewer steps than the route has moves");
    return CAVE_OK;
}

/* Every number here decides which cave some seed gives. */
static const struct level {
    int chambers, wumpi, pits, bats;
    enum cave_difficulty difficulty;
    int min_steps, max_steps;
} levels[CAVE_LEVELS] = {
    {12, 1, 1, 1, CAVE_DIFFICULTY_EASY, 4, 5},     {16, 1, 2, 1, CAVE_DIFFICULTY_EASY, 6, 7},
    {20, 1, 2, 2, CAVE_DIFFICULTY_EASY, 8, 9},     {20, 1, 2, 2, CAVE_DIFFICULTY_MEDIUM, 10, 11},
    {24, 1, 3, 2, CAVE_DIFFICULTY_MEDIUM, 12, 14}, {24, 2, 3, 2, CAVE_DIFFICULTY_MEDIUM, 15, 19},
    {30, 2, 3, 3, CAVE_DIFFICULTY_MEDIUM, 20, 25}, {34, 3, 3, 3, CAVE_DIFFICULTY_MEDIUM, 26, 33},
    {40, 3, 4, 4, CAVE_DIFFICULTY_MEDIUM, 34, 42}, {48, 4, 4, 4, CAVE_DIFFICULTY_MEDIUM, 43, 60},
};

static enum cave_status settle_level(struct cave_generator *generator, struct cave_remark *remark)
{
    const struct level *level = &levels[generator->level - 1];
    struct cave_recipe *recipe = &generator->recipe;
    const struct cave_rules_info *rules = cave_describe_rules(recipe->rules);
    if (rules && !rules->has_names)
        return refuse(remark, "levels are fair caves, and none is fair under the %s rules",
                      rules->name);
    if (recipe->map || generator->from)
        return refuse(remark, "a level has a size of its own, so it cannot be made from a file");
    recipe->chambers = level->chambers;
    recipe->wumpi = level->wumpi;
    recipe->pits = level->pits;
    recipe->bats = level->bats;
    recipe->difficulty = level->difficulty;
    if (recipe->shape == CAVE_SHAPE_USUAL)
        recipe->shape = CAVE_SHAPE_RANDOM;
    generator->min_steps = level->min_steps;
    generator->max_steps = level->max_steps;
    return CAVE_OK;
}

enum cave_status settle_generator(struct cave_generator *generator, struct cave_remark *remark)
{
    struct cave_recipe *recipe = &generator->recipe;
    enum cave_status status = generator->level  ? settle_level(generator, remark)
                              : generator->from ? settle_finishing(recipe, generator->from, remark)
                                                : CAVE_OK;
    if (status != CAVE_OK)
        return status;
    if (!asks_for_steps(generator))
        return settle_recipe(recipe, remark);
    if ((unsigned)recipe->difficulty < CAVE_DIFFICULTY_FAIR)
        recipe->difficulty = CAVE_DIFFICULTY_FAIR;
    status = check_steps(generator, remark);
    return status == CAVE_OK ? settle_recipe(recipe, remark) : status;
}
