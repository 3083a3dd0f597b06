/* One condition is changed at a time, those that alter the cave least first, and the search is run
 * again with a small part of its effort. */
#include "generate/remedies.h"

#include "base/array.h"
#include "base/text.h"
#include "rules/rule_set.h"

enum { MAX_REMEDIES = 3, EFFORT_DIVISOR = 10 };

struct remedies {
    struct cave_remark *remark;
    const struct search_attempt *attempt;
    finds_cave_fn *finds_a_cave;
    int count;
};

/* Starts the next item of the list, whose words the caller adds. */
static void begin_remedy(struct remedies *remedies)
{
    add_remark(remedies->remark, "%s", remedies->count++ ? ", or " : ". Try ");
}

/* If there is room in the list and the changed request finds a cave, begins a remedy. */
static bool helps(struct remedies *remedies, struct cave_generator changed)
{
    changed.effort = max_int(changed.effort / EFFORT_DIVISOR, 1);
    if (remedies->count == MAX_REMEDIES ||
        !remedies->finds_a_cave(&changed, remedies->attempt->seed))
        return false;
    begin_remedy(remedies);
    return true;
}

/* Stretches a range to the nearer miss. False if there was none. */
static bool stretch(int *least, int *most, struct nearest nearest)
{
    if (nearest.below && (!nearest.above || *least - nearest.below <= nearest.above - *most))
        *least = nearest.below;
    else if (nearest.above)
        *most = nearest.above;
    return nearest.below || nearest.above;
}

/* A cave that missed only by its steps needs no new search, since it would be met again. */
static void change_steps(struct remedies *remedies)
{
    struct cave_generator changed = remedies->attempt->asked;
    if (stretch(&changed.min_steps, &changed.max_steps, remedies->attempt->seen.steps)) {
        begin_remedy(remedies);
        remark_on_range(remedies->remark, changed.min_steps, changed.max_steps, "step");
    } else if (asks_for_steps(&changed)) {
        changed.min_steps = changed.max_steps = 0;
        if (helps(remedies, changed))
            add_remark(remedies->remark, "no range of steps");
    }
}

static void change_moves(struct remedies *remedies)
{
    const struct search_attempt *attempt = remedies->attempt;
    struct cave_generator changed = attempt->asked;
    struct cave_recipe *recipe = &changed.recipe;
    if (!asks_for_steps(&changed) &&
        stretch(&recipe->min_moves, &recipe->max_moves, attempt->seen.moves)) {
        begin_remedy(remedies);
        remark_on_range(remedies->remark, recipe->min_moves, recipe->max_moves, "move");
    } else if (recipe->max_moves) {
        recipe->min_moves = recipe->max_moves = 0;
        if (helps(remedies, changed))
            add_remark(remedies->remark, "no range of moves");
    }
}

/* Steps need a fair cave, and moves a winnable one. */
static void lower_difficulty(struct remedies *remedies)
{
    struct cave_generator changed = remedies->attempt->asked;
    const enum cave_difficulty least = asks_for_steps(&changed)   ? CAVE_DIFFICULTY_FAIR
                                       : changed.recipe.max_moves ? CAVE_DIFFICULTY_WINNABLE
                                                                  : CAVE_DIFFICULTY_ANY;
    enum cave_difficulty *difficulty = &changed.recipe.difficulty;
    while (*difficulty > least) {
        *difficulty = *difficulty > CAVE_DIFFICULTY_FAIR ? CAVE_DIFFICULTY_FAIR : *difficulty - 1;
        if (helps(remedies, changed)) {
            add_remark(remedies->remark, "the difficulty '%s'", difficulty_name(*difficulty));
            return;
        }
    }
}

static void change_shape(struct remedies *remedies)
{
    const struct cave_recipe *settled = &remedies->attempt->settled.recipe;
    struct cave_generator changed = remedies->attempt->asked;
    changed.recipe.shape = CAVE_SHAPE_RANDOM;
    if (!settled->map && settled->shape != CAVE_SHAPE_RANDOM && helps(remedies, changed))
        add_remark(remedies->remark, "the random shape");
}

/* What an author has placed stays, so no fewer than that are tried. */
static int at_least_placed(const struct search_attempt *attempt, unsigned hazard, int count)
{
    return max_int(count, attempt->asked.from ? cave_count(attempt->asked.from, hazard) : 0);
}

static bool try_obstacles(struct remedies *remedies, int pits, int bats)
{
    const struct search_attempt *attempt = remedies->attempt;
    struct cave_generator changed = attempt->asked;
    changed.recipe.pits = pits = at_least_placed(attempt, CAVE_PIT, pits);
    changed.recipe.bats = bats = at_least_placed(attempt, CAVE_BATS, bats);
    if ((pits == attempt->settled.recipe.pits && bats == attempt->settled.recipe.bats) ||
        !helps(remedies, changed))
        return false;
    add_remark(remedies->remark, "%d %s and %d %s", pits, counted_hazard(CAVE_PIT, pits), bats,
               counted_hazard(CAVE_BATS, bats));
    return true;
}

static bool try_wumpi(struct remedies *remedies, int wumpi)
{
    struct cave_generator changed = remedies->attempt->asked;
    changed.recipe.wumpi = wumpi = at_least_placed(remedies->attempt, CAVE_WUMPUS, wumpi);
    if (wumpi == remedies->attempt->settled.recipe.wumpi || !helps(remedies, changed))
        return false;
    add_remark(remedies->remark, "%d %s", wumpi, counted_hazard(CAVE_WUMPUS, wumpi));
    return true;
}

/* Fewer hazards open a cave up, and more make it harder and longer. */
static void change_hazards(struct remedies *remedies)
{
    const struct cave_recipe *settled = &remedies->attempt->settled.recipe;
    if (!try_obstacles(remedies, settled->pits / 2, settled->bats / 2))
        try_obstacles(remedies, settled->pits + 1, settled->bats + 1);
    if (!try_wumpi(remedies, settled->wumpi / 2))
        try_wumpi(remedies, settled->wumpi + 1);
}

static void enlarge(struct remedies *remedies)
{
    struct cave_generator changed = remedies->attempt->asked;
    changed.recipe.chambers = 2 * remedies->attempt->settled.recipe.chambers;
    if (!changed.recipe.map && helps(remedies, changed))
        add_remark(remedies->remark, "%d chambers", changed.recipe.chambers);
}

void suggest_remedies(struct cave_remark *remark, const struct search_attempt *attempt,
                      finds_cave_fn *finds_a_cave)
{
    struct remedies remedies = {remark, attempt, finds_a_cave, 0};
    if (attempt->asked.level) { /* which leaves nothing else to change */
        add_remark(remark, ". Try another seed");
        return;
    }
    change_steps(&remedies);
    change_moves(&remedies);
    lower_difficulty(&remedies);
    change_shape(&remedies);
    change_hazards(&remedies);
    enlarge(&remedies);
    if (remedies.count == 0) /* this cannot fail */
        add_remark(remark, ". Try the difficulty 'any' with no range of steps or moves");
}
