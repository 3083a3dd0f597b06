/* The odds of the grenade game, by a depth-first search that takes the best throw or ride from each
 * region, and the mean over each chance. Every throw spends a grenade, so the game has no cycles
 * but bat rides, and those can be summed exactly. The search stops at the first sure win, which
 * most caves have. */
#include <stdlib.h>

#include "base/array.h"
#include "solve/odds/states.h"

enum { MAX_DEPTH = 1000 };

struct region {
    double by_throwing; /* the odds if the next thing to do is a throw from here */
    double by_riding;   /* the odds if it is a ride; negative until they are needed */
    bool has_bats;
};

struct odds_search {
    struct states *states;
    struct region *regions;
    int region_count, region_capacity;
    int depth;
};

struct shot {
    int from, passage;
};

static double odds_after(struct odds_search *search, const struct cave_game *game);

static bool is_enough(const struct odds_search *search, double odds)
{
    return search->states->status != CAVE_OK ||
           (search->states->any_win_will_do ? odds > 0 : odds >= 1);
}

/* Returns a throw's rank in the order of trying: 0 for a clean kill, which most often wins; 1 for a
 * kill that wakes; 2 for only waking; and -1 if the throw is not worth trying. */
static int rank_of_throw(const struct cave_game *game, int target)
{
    const bool wakes = hazards_around(game->cave, game->hazards, target) & CAVE_WUMPUS;
    if (game->hazards[target] & CAVE_WUMPUS)
        return wakes;
    return wakes && game->ammunition > game->wumpi ? 2 : -1;
}

/* Lists the throws that do something from the region just walked, and returns how many. A wumpus
 * can be killed or woken through at most twelve passages. */
static int list_throws(const struct walk *walk, const struct cave_game *game, struct shot *throws)
{
    int count = 0;
    for (int i = 0; i < walk->count; i++)
        for (int passage = 0; passage < CAVE_PASSAGES; passage++)
            if (rank_of_throw(game, game->cave->leads[walk->order[i]][passage]) >= 0)
                throws[count++] = (struct shot){walk->order[i], passage};
    return count;
}

static bool has_ride(const struct walk *walk, const struct cave_game *game)
{
    for (int i = 0; i < walk->count; i++)
        for (int passage = 0; passage < CAVE_PASSAGES; passage++)
            if (game->hazards[game->cave->leads[walk->order[i]][passage]] == CAVE_BATS)
                return true;
    return false;
}

static double best_throw(struct odds_search *search, const struct cave_game *game)
{
    struct states *states = search->states;
    const int most = min_int(12 * game->wumpi, CAVE_PASSAGES * states->walk.count);
    struct shot *throws = array_new(most, sizeof *throws);
    struct cave_game *next = game_clone(game);
    const bool ready = states_has(states, throws) && states_has(states, next);
    const int count = ready ? list_throws(&states->walk, game, throws) : 0;
    const long bytes = game->cave->size + most * (long)sizeof *throws;
    states->bytes += bytes;
    double best = 0;
    for (int rank = 0; rank <= 2; rank++)
        for (const struct shot *shot = throws; shot < throws + count && !is_enough(search, best);
             shot++) {
            if (rank_of_throw(game, game->cave->leads[shot->from][shot->passage]) != rank)
                continue;
            game_copy(next, game);
            next->hunter = shot->from;
            cave_game_command(next, (struct cave_command){CAVE_SHOOT, shot->passage});
            const double odds = odds_after(search, next);
            best = odds > best ? odds : best;
        }
    states->bytes -= bytes;
    cave_game_free(next);
    free(throws);
    return best;
}

/* Returns the number of the region around `chamber`, and finds its odds by throwing if it is new.
 * NO_NODE if the search cannot go on. */
static int region_at(struct odds_search *search, const struct cave_game *game, int position,
                     int chamber)
{
    struct states *states = search->states;
    if (search->regions && *states_node(states, position, chamber) != NO_NODE)
        return *states_node(states, position, chamber);
    struct region *regions = states_grow(states, search->regions, &search->region_capacity,
                                         search->region_count + 1, sizeof *regions);
    if (!regions)
        return NO_NODE;
    search->regions = regions;
    const int region = search->region_count++;
    states_region(states, game->hazards, position, chamber, region);
    states_spend(states, 8L * states->walk.count + game->cave->size / 8);
    const bool has_bats = has_ride(&states->walk, game);
    const double by_throwing = best_throw(search, game);
    search->regions[region] = (struct region){by_throwing, -1, has_bats};
    return states->status == CAVE_OK ? region : NO_NODE;
}

/* A hunter who lands by bats rides again if that is better than throwing, so a ride is worth the
 * mean over the landings where they would stay. Dropping the others raises the mean, until none
 * is left to drop. */
static double mean_of_landings(const struct odds_search *search, const struct cave_game *game,
                               int position)
{
    for (double odds = 0;;) {
        double sum = 0;
        int stays = 0;
        for (int chamber = 0; chamber < game->cave->size; chamber++) {
            if (game->hazards[chamber])
                continue;
            const struct region *region =
                &search->regions[*states_node(search->states, position, chamber)];
            if (region->has_bats && region->by_throwing < odds)
                continue;
            sum += region->by_throwing;
            stays++;
        }
        if (stays == 0 || sum / stays <= odds || !states_spend(search->states, game->cave->size))
            return odds;
        odds = sum / stays;
    }
}

static double odds_of_riding(struct odds_search *search, const struct cave_game *game, int position)
{
    for (int chamber = 0; chamber < game->cave->size; chamber++) {
        if (game->hazards[chamber])
            continue;
        const int region = region_at(search, game, position, chamber);
        if (region == NO_NODE)
            return 0;
        if (search->states->any_win_will_do && search->regions[region].by_throwing > 0)
            return search->regions[region].by_throwing / game->cave->size;
    }
    return mean_of_landings(search, game, position);
}

static double odds_on_turn(struct odds_search *search, const struct cave_game *game)
{
    const int position = states_position(search->states, game);
    const int region = position < 0 ? NO_NODE : region_at(search, game, position, game->hunter);
    if (region == NO_NODE)
        return 0;
    struct region known = search->regions[region];
    if (!known.has_bats || is_enough(search, known.by_throwing))
        return known.by_throwing;
    if (known.by_riding < 0) {
        known.by_riding = odds_of_riding(search, game, position);
        search->regions[region] = known;
    }
    return known.by_riding > known.by_throwing ? known.by_riding : known.by_throwing;
}

static double odds_by_chance(struct odds_search *search, const struct cave_game *game)
{
    struct cave_game *next = game_clone(game);
    search->states->bytes += game->cave->size;
    double sum = 0;
    for (int option = 0; option < game->options && states_has(search->states, next); option++) {
        game_copy(next, game);
        cave_game_choose(next, option);
        sum += odds_after(search, next);
        if (search->states->any_win_will_do && sum > 0)
            break;
    }
    search->states->bytes -= game->cave->size;
    cave_game_free(next);
    return sum / game->options;
}

static double odds_after(struct odds_search *search, const struct cave_game *game)
{
    if (game->phase == CAVE_WON)
        return 1;
    if (search->depth == MAX_DEPTH)
        search->states->work_left = 0;
    if (!states_spend(search->states, game->cave->size / 16 + 16) || game->phase == CAVE_LOST ||
        game->ammunition < game->wumpi)
        return 0;
    search->depth++;
    const double odds = game->phase == CAVE_AWAITS_CHANCE ? odds_by_chance(search, game)
                                                          : odds_on_turn(search, game);
    search->depth--;
    return odds;
}

static double find_odds(struct states *states, const struct cave_game *start)
{
    struct odds_search search = {.states = states};
    const double odds = odds_after(&search, start);
    free(search.regions);
    return odds;
}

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

const struct odds_hooks grenade_odds = {find_odds, has_wumpus_beyond_grenades};
