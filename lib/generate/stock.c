/* The first placing of a cave's contents. */
#include "generate/stock.h"

#include <string.h>

#include "base/array.h"
#include "rules/rule_set.h"

/* For a while, in place of contents: on the way to a wumpus, and so to be left empty. */
enum { KEPT_CLEAR = 128 };

enum { SHORT_WALK = 4 };

static const int *put(struct cave *cave, const int *chambers, int count, enum cave_content content)
{
    for (int i = 0; i < count; i++)
        cave->contents[chambers[i]] = (uint8_t)content;
    return chambers + count;
}

void stock_at_random(struct stocker *stocker)
{
    const struct cave_recipe *recipe = stocker->recipe;
    struct cave *cave = stocker->cave;
    memset(cave->contents, 0, (size_t)cave->size);
    for (int chamber = 0; chamber < cave->size; chamber++)
        stocker->chambers[chamber] = chamber;
    rng_sample(&stocker->rng, stocker->chambers, cave->size,
               1 + recipe->wumpi + recipe->pits + recipe->bats);
    const int *next = put(cave, stocker->chambers, 1, CAVE_HUNTER);
    next = put(cave, next, recipe->wumpi, CAVE_WUMPUS);
    next = put(cave, next, recipe->pits, CAVE_PIT);
    put(cave, next, recipe->bats, CAVE_BATS);
}

/* How far from the entry the first wumpus should be: a walk's worth, if there is room. */
static int choose_distance(struct stocker *stocker)
{
    const struct cave_recipe *recipe = stocker->recipe;
    const int room = recipe->chambers - recipe->pits - recipe->bats;
    int least = SHORT_WALK, most = 2 * SHORT_WALK;
    if (recipe->max_moves) {
        least = recipe->wumpi == 1 ? recipe->min_moves : 0;
        most = recipe->wumpi == 1 ? recipe->max_moves : recipe->min_moves;
    } else if (room / recipe->wumpi <= most) {
        return 0;
    }
    return least + rng_below(&stocker->rng, min_int(most - least, room) + 1);
}

/* In the order of the last walk, from the first chamber that is far enough, and round again. */
static void list_nearest(struct stocker *stocker)
{
    const struct walk *walk = &stocker->walk;
    const int distance = choose_distance(stocker);
    int low = 1, high = walk->count - 1;
    while (low < high) {
        const int middle = (low + high) / 2;
        if (walk_distance(walk, walk->order[middle]) < distance)
            low = middle + 1;
        else
            high = middle;
    }
    for (int i = 0; i < walk->count; i++)
        stocker->chambers[i] = walk->order[(low + i) % walk->count];
}

static bool place_wumpi(struct stocker *stocker)
{
    struct cave *cave = stocker->cave;
    const bool may_touch = !rule_set_of(stocker->recipe->rules)->shot_wakes;
    int left = stocker->recipe->wumpi;
    for (int i = 0; i < cave->size && left > 0; i++) {
        const int lair = stocker->chambers[i];
        if (cave->contents[lair] & CAVE_HUNTER ||
            (!may_touch && cave_warnings(cave, lair) & CAVE_WUMPUS))
            continue;
        cave->contents[lair] = CAVE_WUMPUS;
        left--;
        for (int way = stocker->walk.came_from[lair]; !cave->contents[way];
             way = stocker->walk.came_from[way])
            cave->contents[way] = KEPT_CLEAR;
    }
    return left == 0;
}

static bool scatter_pits_and_bats(struct stocker *stocker)
{
    const struct cave_recipe *recipe = stocker->recipe;
    struct cave *cave = stocker->cave;
    int vacant = 0;
    for (int chamber = 0; chamber < cave->size; chamber++) {
        if (!cave->contents[chamber])
            stocker->chambers[vacant++] = chamber;
        cave->contents[chamber] &= (uint8_t)~KEPT_CLEAR;
    }
    if (vacant < recipe->pits + recipe->bats)
        return false;
    rng_sample(&stocker->rng, stocker->chambers, vacant, recipe->pits + recipe->bats);
    put(cave, put(cave, stocker->chambers, recipe->pits, CAVE_PIT), recipe->bats, CAVE_BATS);
    return true;
}

bool stock_around_a_route(struct stocker *stocker, enum lair_choice choice)
{
    struct cave *cave = stocker->cave;
    const int entry = rng_below(&stocker->rng, cave->size);
    memset(cave->contents, 0, (size_t)cave->size);
    cave->contents[entry] = CAVE_HUNTER;
    walk_start(&stocker->walk, entry);
    walk_finish(&stocker->walk, NULL, 0);
    list_nearest(stocker);
    if (choice == LAIRS_ANYWHERE)
        rng_sample(&stocker->rng, stocker->chambers, cave->size, cave->size);
    return place_wumpi(stocker) && scatter_pits_and_bats(stocker);
}
