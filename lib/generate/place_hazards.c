/* The first placing of a cave's contents. They are either scattered at random, or built around a
 * route: the entry and the wumpi go first, a shortest way to each wumpus is kept clear, and the
 * pits and bats are scattered over the other chambers. */
#include "generate/place_hazards.h"

#include <string.h>

#include "base/array.h"
#include "rules/rule_set.h"

/* A passing mark in a chamber's contents: it is on the way to a wumpus, and must be left empty. */
enum { KEPT_CLEAR = 128 };

enum { SHORT_WALK = 4 };

/* Empties the cave of all but its fixed contents. */
static void clear(struct placer *placer)
{
    memset(placer->cave->contents, 0, (size_t)placer->cave->size);
    for (int chamber = 0; placer->from && chamber < placer->from->size; chamber++)
        placer->cave->contents[chamber] = (uint8_t)fixed_in(placer, chamber);
}

static int left_to_place(const struct placer *placer, enum cave_content content)
{
    const struct cave_recipe *recipe = placer->recipe;
    const int wanted = content == CAVE_HUNTER   ? 1
                       : content == CAVE_WUMPUS ? recipe->wumpi
                       : content == CAVE_PIT    ? recipe->pits
                                                : recipe->bats;
    return wanted - (placer->from ? cave_count(placer->from, content) : 0);
}

/* Puts each of `kinds` in chambers that have nothing and are not kept clear. False if they do not
 * fit. */
static bool scatter(struct placer *placer, unsigned kinds)
{
    static const enum cave_content order[] = {CAVE_HUNTER, CAVE_WUMPUS, CAVE_PIT, CAVE_BATS};
    struct cave *cave = placer->cave;
    int vacant = 0, needed = 0, counts[COUNT_OF(order)];
    for (int chamber = 0; chamber < cave->size; chamber++) {
        if (!cave->contents[chamber])
            placer->chambers[vacant++] = chamber;
        cave->contents[chamber] &= (uint8_t)~KEPT_CLEAR;
    }
    for (int i = 0; i < COUNT_OF(order); i++)
        needed += counts[i] = kinds & order[i] ? left_to_place(placer, order[i]) : 0;
    if (vacant < needed)
        return false;
    rng_sample(&placer->rng, placer->chambers, vacant, needed);
    const int *next = placer->chambers;
    for (int i = 0; i < COUNT_OF(order); i++)
        while (counts[i]-- > 0)
            cave->contents[*next++] = (uint8_t)order[i];
    return true;
}

void place_at_random(struct placer *placer)
{
    clear(placer);
    scatter(placer, CAVE_HUNTER | CAVE_HAZARDS); /* a settled recipe has room */
}

/* How far from the entry the first wumpus should be: a walk's worth, if there is room. */
static int choose_distance(struct placer *placer)
{
    const struct cave_recipe *recipe = placer->recipe;
    const int room = recipe->chambers - recipe->pits - recipe->bats;
    int least = SHORT_WALK, most = 2 * SHORT_WALK;
    if (recipe->max_moves) {
        least = recipe->wumpi == 1 ? recipe->min_moves : 0;
        most = recipe->wumpi == 1 ? recipe->max_moves : recipe->min_moves;
    } else if (room / recipe->wumpi <= most) {
        return 0;
    }
    return least + rng_below(&placer->rng, min_int(most - least, room) + 1);
}

/* Lists the chambers in the order of the last walk, starting at the first that is far enough from
 * the entry and wrapping round. */
static void list_nearest(struct placer *placer)
{
    const struct walk *walk = &placer->walk;
    const int distance = choose_distance(placer);
    int low = 1, high = walk->count - 1;
    while (low < high) {
        const int middle = (low + high) / 2;
        if (walk_distance(walk, walk->order[middle]) < distance)
            low = middle + 1;
        else
            high = middle;
    }
    for (int i = 0; i < walk->count; i++)
        placer->chambers[i] = walk->order[(low + i) % walk->count];
}

static bool place_wumpi(struct placer *placer)
{
    struct cave *cave = placer->cave;
    const bool may_touch = !rule_set_of(placer->recipe->rules)->shot_wakes;
    int left = left_to_place(placer, CAVE_WUMPUS);
    for (int i = 0; i < cave->size && left > 0; i++) {
        const int lair = placer->chambers[i];
        if (cave->contents[lair] & CAVE_HUNTER || fixed_in(placer, lair) ||
            (!may_touch && cave_warnings(cave, lair) & CAVE_WUMPUS))
            continue;
        cave->contents[lair] = CAVE_WUMPUS;
        left--;
        for (int way = placer->walk.came_from[lair]; !cave->contents[way];
             way = placer->walk.came_from[way])
            cave->contents[way] = KEPT_CLEAR;
    }
    return left == 0;
}

bool place_around_a_route(struct placer *placer, enum lair_choice choice)
{
    struct cave *cave = placer->cave;
    clear(placer);
    int entry = placer->from ? cave_entry(placer->from) : CAVE_NOWHERE;
    while (entry == CAVE_NOWHERE || cave->contents[entry] & CAVE_HAZARDS)
        entry = rng_below(&placer->rng, cave->size);
    cave->contents[entry] = CAVE_HUNTER;
    walk_start(&placer->walk, entry);
    walk_finish(&placer->walk, NULL, 0);
    list_nearest(placer);
    if (choice == LAIRS_ANYWHERE)
        rng_sample(&placer->rng, placer->chambers, cave->size, cave->size);
    return place_wumpi(placer) && scatter(placer, CAVE_PIT | CAVE_BATS);
}
