/* The odds: first the short cuts that work at any size, and then the search. */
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

static bool can_stand_in(const struct cave *cave, int chamber)
{
    return !(cave->contents[chamber] & (CAVE_PIT | CAVE_BATS));
}

/* A grenade can kill from one passage away, and wake from two. */
static bool is_beyond_grenades(const struct cave *cave, int lair)
{
    for (int out = 0; out < CAVE_PASSAGES; out++) {
        const int near = cave->leads[lair][out];
        if (can_stand_in(cave, near))
            return false;
        for (int on = 0; on < CAVE_PASSAGES; on++)
            if (cave->leads[near][on] != lair && can_stand_in(cave, cave->leads[near][on]))
                return false;
    }
    return true;
}

static bool has_wumpus_beyond_grenades(const struct cave *cave)
{
    for (int lair = 0; lair < cave->size; lair++)
        if (cave->contents[lair] & CAVE_WUMPUS && is_beyond_grenades(cave, lair))
            return true;
    return false;
}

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
                (rules == CAVE_RULES_GRENADE && hazards && cave_warnings(cave, near) & CAVE_WUMPUS))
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
        odds = (rules == CAVE_RULES_ARROW ? arrow_odds : grenade_odds)(states, game);
    cave_game_free(game);
    free(states->key);
    states_forget(states);
    return odds;
}

static double estimate(struct states *states, enum cave_rules rules)
{
    struct walk *walk = &states->walk;
    if (is_entry_sealed(walk, rules) ||
        (rules == CAVE_RULES_GRENADE && has_wumpus_beyond_grenades(states->cave)))
        return 0;
    if (states->work_left == 0) {
        states->status = CAVE_GAVE_UP;
        return 0;
    }
    const bool is_settled = rules == CAVE_RULES_GRENADE
                                ? route_exists(walk, rules)
                                : states->any_win_will_do && all_wumpi_are_in_reach(walk);
    return is_settled ? 1 : search(states, rules);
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
