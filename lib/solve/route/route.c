/* A route is a walk to within range of each wumpus in turn, with a shot from there. Each walk is a
 * breadth-first search through safe chambers. With a few wumpi and a range of one, tour.c finds the
 * best order of kills; otherwise the nearest comes first. Where a shot may miss, the route ends at
 * the first shot. */
#include "solve/route/route.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "rules/validity.h"
#include "solve/route/tour.h"

/* The most chambers that a route's searches may reach in all. Nearest-first takes about n log w,
 * for n chambers and w wumpi, so only a contrived cave meets the limit. */
#define ROUTE_WORK 50000000L

struct router {
    struct walk walk;
    uint8_t *contents; /* without the wumpi killed so far */
    int hunter, range;
    struct cave_route *route;
    int capacity;
};

/* Whether a flight can go on from `from`, through just `length` chambers in all, to a wumpus. */
static bool extend(const struct cave *cave, const uint8_t *contents, int from, int length,
                   struct flight *flight)
{
    const int at = flight->length++;
    for (int passage = 0; passage < CAVE_PASSAGES; passage++) {
        const int next = flight->through[at] = cave->leads[from][passage];
        if (!turns_back(flight) &&
            (at + 1 == length ? contents[next] & CAVE_WUMPUS
                              : extend(cave, contents, next, length, flight)))
            return true;
    }
    flight->length--;
    return false;
}

/* Returns the shortest flight to a wumpus, or an empty one if none is in range. Being the shortest,
 * it passes neither the hunter nor another wumpus. */
static struct flight find_flight(const struct cave *cave, const uint8_t *contents, int from,
                                 int range)
{
    struct flight flight = {0};
    for (int length = 1; length <= range && flight.length == 0; length++)
        extend(cave, contents, from, length, &flight);
    return flight;
}

/* Walks on to the nearest safe chamber with a wumpus in range, or CAVE_NOWHERE. */
static int walk_to_stand(struct walk *walk, const uint8_t *contents, int range)
{
    int chamber;
    do
        chamber = walk_next(walk, contents, CAVE_HAZARDS);
    while (chamber != CAVE_NOWHERE && !find_flight(walk->cave, contents, chamber, range).length);
    return chamber;
}

static bool a_wumpus_is_in_reach(struct walk *walk, int range)
{
    walk_start(walk, cave_entry(walk->cave));
    return walk_to_stand(walk, walk->cave->contents, range) != CAVE_NOWHERE;
}

static bool is_in_range_of_walk(const struct walk *walk, int chamber, int range)
{
    for (int passage = 0; range > 0 && passage < CAVE_PASSAGES; passage++) {
        const int next = walk->cave->leads[chamber][passage];
        if (walk->reached[next] || is_in_range_of_walk(walk, next, range - 1))
            return true;
    }
    return false;
}

/* A dead wumpus's chamber is open, so the walk may go straight through a living one's. */
static bool all_wumpi_are_in_reach(struct walk *walk, int range)
{
    const struct cave *cave = walk->cave;
    if (cave_count(cave, CAVE_WUMPUS) == 1)
        return a_wumpus_is_in_reach(walk, range);
    walk_start(walk, cave_entry(cave));
    walk_finish(walk, cave->contents, CAVE_PIT | CAVE_BATS);
    for (int lair = 0; lair < cave->size; lair++)
        if (cave->contents[lair] & CAVE_WUMPUS && !is_in_range_of_walk(walk, lair, range))
            return false;
    return true;
}

/* Killing either of two neighbours wakes the other. */
static bool has_adjacent_wumpi(const struct cave *cave)
{
    for (int lair = 0; lair < cave->size; lair++)
        if (cave->contents[lair] & CAVE_WUMPUS && cave_warnings(cave, lair) & CAVE_WUMPUS)
            return true;
    return false;
}

bool can_kill_each_in_turn(struct walk *walk, enum cave_rules rules)
{
    return !(rule_set_of(rules)->shot_wakes && has_adjacent_wumpi(walk->cave)) &&
           all_wumpi_are_in_reach(walk, rule_set_of(rules)->info.range);
}

/* Appends the moves to a chamber that the walk has reached, and the shot from it. */
static bool add_kill(struct router *router, int stand, const struct flight *flight)
{
    const struct cave *cave = router->walk.cave;
    struct cave_route *route = router->route;
    const int length = route->length + walk_distance(&router->walk, stand) + 1;
    struct cave_command *commands =
        array_grow(route->commands, &router->capacity, length, sizeof *commands);
    if (!commands)
        return false;
    *route = (struct cave_route){length, commands};
    struct cave_command *command = &commands[length - 1];
    *command = shot_along(cave, stand, flight);
    for (int to = stand, from; (from = router->walk.came_from[to]) != CAVE_NOWHERE; to = from)
        *--command = (struct cave_command){CAVE_MOVE, passage_between(cave->leads[from], to)};
    router->contents[flight->through[flight->length - 1]] &= (uint8_t)~CAVE_WUMPUS;
    router->hunter = stand;
    return true;
}

static enum cave_status kill_nearest_first(struct router *router, int kills)
{
    for (long work = 0; kills > 0; kills--) {
        walk_start(&router->walk, router->hunter);
        const int from = walk_to_stand(&router->walk, router->contents, router->range);
        const struct flight flight =
            find_flight(router->walk.cave, router->contents, from, router->range);
        if (!add_kill(router, from, &flight))
            return CAVE_NO_MEMORY;
        if ((work += router->walk.count) > ROUTE_WORK)
            return CAVE_GAVE_UP;
    }
    return CAVE_OK;
}

static enum cave_status kill_in_best_order(struct router *router, int wumpi)
{
    struct kill kills[MAX_TOUR];
    if (!plan_tour(&router->walk, kills))
        return CAVE_NO_MEMORY;
    for (int i = 0; i < wumpi; i++) {
        walk_start(&router->walk, router->hunter);
        while (!router->walk.reached[kills[i].from])
            walk_next(&router->walk, router->contents, CAVE_HAZARDS);
        if (!add_kill(router, kills[i].from, &(struct flight){1, {kills[i].lair}}))
            return CAVE_NO_MEMORY;
    }
    return CAVE_OK;
}

bool finds_shortest_route(enum cave_rules rules, int wumpi)
{
    const struct rule_set *set = rule_set_of(rules);
    return set->shot_may_miss || wumpi <= (set->info.range == 1 ? MAX_TOUR : 1);
}

static enum cave_status build_route(struct router *router, enum cave_rules rules)
{
    const struct cave *cave = router->walk.cave;
    const bool is_one_shot = rule_set_of(rules)->shot_may_miss;
    if (!(is_one_shot ? a_wumpus_is_in_reach(&router->walk, router->range)
                      : can_kill_each_in_turn(&router->walk, rules)))
        return CAVE_OK;
    memcpy(router->contents, cave->contents, (size_t)cave->size);
    const int kills = is_one_shot ? 1 : cave_count(cave, CAVE_WUMPUS);
    if (kills == 1 || !finds_shortest_route(rules, kills))
        return kill_nearest_first(router, kills);
    return kill_in_best_order(router, kills);
}

enum cave_status find_route(const struct cave *cave, enum cave_rules rules,
                            struct cave_route *route)
{
    *route = (struct cave_route){0};
    struct router router = {.contents = array_new(cave->size, 1),
                            .hunter = cave_entry(cave),
                            .range = rule_set_of(rules)->info.range,
                            .route = route};
    const bool ready = walk_init(&router.walk, cave, WALK_PATHS) && router.contents;
    const enum cave_status status = ready ? build_route(&router, rules) : CAVE_NO_MEMORY;
    if (status != CAVE_OK)
        cave_route_free(route);
    walk_free(&router.walk);
    free(router.contents);
    return status;
}

enum cave_status cave_find_route(const struct cave *cave, enum cave_rules rules,
                                 struct cave_route *route)
{
    *route = (struct cave_route){0};
    const enum cave_status status = require_valid_cave(cave, rules);
    return status == CAVE_OK ? find_route(cave, rules, route) : status;
}

void cave_route_free(struct cave_route *route)
{
    if (!route)
        return;
    free(route->commands);
    *route = (struct cave_route){0};
}
