/* The odds. Short cuts that work at any size come first: they are 0 if the hunter can never get at
 * some wumpus, and 1 if a route past all the wumpi settles the question. Otherwise the rule set's
 * own search runs, within a limit of work. */
#include "solve/odds/odds.h"

#include <stdlib.h>

#include "base/array.h"
#include "rules/validity.h"
#include "solve/odds/states.h"
#include "solve/route/route.h"

/* A unit of work is a few nanoseconds. */
#define FULL_WORK 600000000L
#define GLANCE_WORK 3000000L

/* Above this size a glance could not pay for the search's first steps. */
enum { MAX_GLANCED_SEARCH = 20000 };

enum question { WHAT_ODDS, ANY_CHANCE };

/* Whether pits shut the hunter off from every ride and every wumpus. */
static bool is_entry_sealed(struct walk *walk, enum cave_rules rules)
{
    const struct cave *cave = walk->cave;
    walk_start(walk, cave_entry(cave));
    for (int chamber; (chamber = walk_next(walk, cave->contents, CAVE_HAZARDS)) != CAVE_NOWHERE;)
        for (int passage = 0; passage < CAVE_PASSAGES; passage++) {
            const int near = cave->leads[chamber][passage];
            const unsigned hazards = cave->contents[near] & CAVE_HAZARDS;
            if (hazards == CAVE_BATS || hazards & CAVE_WUMPUS ||
                (rule_set_of(rules)->shot_wakes && hazards &&
                 cave_warnings(cave, near) & CAVE_WUMPUS))
                return false;
        }
    return true;
}

static double search(struct states *states, enum cave_rules rules)
{
    struct cave_game *game = game_start(states->cave, rules);
    states->key = array_new(states->cave->size + (int)sizeof game->ammunition, 1);
    double odds = 0;
    if (states_has(states, game) && states_has(states, states->key))
        odds = game->rules->odds->search(states, game);
    cave_game_free(game);
    free(states->key);
    states_forget(states);
    return odds;
}

static double estimate(struct states *states, enum cave_rules rules)
{
    const struct rule_set *set = rule_set_of(rules);
    if (set->odds && (is_entry_sealed(&states->walk, rules) ||
                      (set->odds->is_hopeless && set->odds->is_hopeless(states->cave))))
        return 0;
    const bool a_route_settles_it = states->any_win_will_do || !set->shot_may_miss;
    if (states->work_left > 0 && a_route_settles_it && can_kill_each_in_turn(&states->walk, rules))
        return 1;
    if (states->work_left > 0 && set->odds)
        return search(states, rules);
    states->status = CAVE_GAVE_UP;
    return 0;
}

static enum cave_status ask(const struct cave *cave, enum cave_rules rules, enum question question,
                            long work, double *odds)
{
    struct states states = {
        .cave = cave, .any_win_will_do = question == ANY_CHANCE, .work_left = work};
    *odds = 0;
    if (walk_init(&states.walk, cave, WALK_REACH))
        *odds = estimate(&states, rules);
    else
        states.status = CAVE_NO_MEMORY;
    walk_free(&states.walk);
    return states.status;
}

bool glance_at_odds(const struct cave *cave, enum cave_rules rules, bool *hopeless)
{
    double odds;
    const long work = cave->size <= MAX_GLANCED_SEARCH ? GLANCE_WORK : 0;
    const enum cave_status status = ask(cave, rules, ANY_CHANCE, work, &odds);
    *hopeless = status == CAVE_OK && odds <= 0;
    return status != CAVE_NO_MEMORY;
}

enum cave_status prove_hopeless(const struct cave *cave, enum cave_rules rules, bool *hopeless)
{
    double odds;
    const enum cave_status status = ask(cave, rules, ANY_CHANCE, FULL_WORK / 4, &odds);
    *hopeless = status == CAVE_OK && odds <= 0;
    return status;
}

enum cave_status cave_find_odds(const struct cave *cave, enum cave_rules rules, double *odds)
{
    *odds = 0;
    const enum cave_status status = require_valid_cave(cave, rules);
    return status == CAVE_OK ? ask(cave, rules, WHAT_ODDS, FULL_WORK, odds) : status;
}
