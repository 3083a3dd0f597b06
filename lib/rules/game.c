/* What all games share: the turn, walking, sensing and pits. */
#include "rules/game.h"

#include <stdlib.h>
#include <string.h>

#include "rules/validity.h"

static struct cave_game *allocate(const struct cave *cave)
{
    struct cave_game *game = malloc(sizeof *game + (size_t)cave->size);
    if (game)
        *game = (struct cave_game){.cave = cave, .hazards = (uint8_t *)(game + 1)};
    return game;
}

struct cave_game *game_start(const struct cave *cave, enum cave_rules rules)
{
    struct cave_game *game = allocate(cave);
    if (!game)
        return NULL;
    for (int chamber = 0; chamber < cave->size; chamber++)
        game->hazards[chamber] = cave->contents[chamber] & CAVE_HAZARDS;
    game->rules = rule_set_of(rules);
    game->phase = CAVE_AWAITS_HUNTER;
    game->hunter = cave_entry(cave);
    game->way_back = CAVE_NOWHERE;
    game->wumpi = cave_count(cave, CAVE_WUMPUS);
    game->ammunition = game->rules->ammunition(game->wumpi);
    return game;
}

void game_copy(struct cave_game *to, const struct cave_game *from)
{
    uint8_t *hazards = to->hazards;
    *to = *from;
    to->hazards = memcpy(hazards, from->hazards, (size_t)from->cave->size);
}

struct cave_game *game_clone(const struct cave_game *game)
{
    struct cave_game *clone = allocate(game->cave);
    if (clone)
        game_copy(clone, game);
    return clone;
}

void game_tell(struct cave_game *game, enum cave_event event)
{
    game->events[game->event_count++] = event;
}

void game_lose(struct cave_game *game, enum cave_event cause)
{
    game_tell(game, cause);
    game->phase = CAVE_LOST;
}

void game_offer(struct cave_game *game, int options, chance_fn *chance)
{
    game->phase = CAVE_AWAITS_CHANCE;
    game->options = options;
    game->chance = chance;
}

void game_move_wumpus(struct cave_game *game, int from, int to)
{
    game->hazards[from] &= (uint8_t)~CAVE_WUMPUS;
    game->hazards[to] |= CAVE_WUMPUS;
}

void game_kill_wumpus(struct cave_game *game, int chamber)
{
    game->hazards[chamber] &= (uint8_t)~CAVE_WUMPUS;
    game->last_kill = chamber;
    game_tell(game, CAVE_EVENT_KILLED);
    if (--game->wumpi == 0)
        game->phase = CAVE_WON;
}

void game_meet_pit_and_bats(struct cave_game *game)
{
    if (game->hazards[game->hunter] & CAVE_PIT) {
        game_lose(game, CAVE_EVENT_FELL);
    } else if (game->hazards[game->hunter] & CAVE_BATS) {
        game_tell(game, CAVE_EVENT_CARRIED);
        game->rules->meet_bats(game);
    }
}

void game_arrive(struct cave_game *game, int chamber, int way_back)
{
    game->hunter = chamber;
    game->way_back = way_back;
    if (game->hazards[chamber] & CAVE_WUMPUS)
        game->rules->meet_wumpus(game);
    else
        game_meet_pit_and_bats(game);
}

int game_find_refuges(struct cave_game *game, int lair, int barred, enum refuge_count counting)
{
    const int *leads = game->cave->leads[lair];
    int count = 0;
    for (int passage = 0; passage < CAVE_PASSAGES; passage++) {
        const int next = leads[passage];
        const bool repeated = counting == EACH_CHAMBER_ONCE && count_leads_to(leads, passage, next);
        if (!repeated && next != barred && !(game->hazards[next] & CAVE_WUMPUS))
            game->refuges[count++] = next;
    }
    return count;
}

enum cave_status cave_game_new(const struct cave *cave, enum cave_rules rules,
                               struct cave_game **game)
{
    *game = NULL;
    if (!rule_set_of(rules) || !can_be_played(cave))
        return CAVE_UNSUITABLE;
    *game = game_start(cave, rules);
    return *game ? CAVE_OK : CAVE_NO_MEMORY;
}

enum cave_status cave_game_copy(const struct cave_game *game, struct cave_game **copy)
{
    *copy = game_clone(game);
    return *copy ? CAVE_OK : CAVE_NO_MEMORY;
}

/* The options and the refuges are not compared, since they follow from the rest of the state. */
bool cave_game_equal(const struct cave_game *a, const struct cave_game *b)
{
    if (a->cave != b->cave || a->rules != b->rules || a->phase != b->phase ||
        a->hunter != b->hunter || a->way_back != b->way_back || a->ammunition != b->ammunition ||
        memcmp(a->hazards, b->hazards, (size_t)a->cave->size) != 0)
        return false;
    return a->phase != CAVE_AWAITS_CHANCE ||
           (a->chance == b->chance && a->stirred_count == b->stirred_count &&
            memcmp(&a->flight, &b->flight, sizeof a->flight) == 0 &&
            memcmp(a->stirred, b->stirred, (size_t)a->stirred_count * sizeof *a->stirred) == 0);
}

void cave_game_free(struct cave_game *game)
{
    free(game);
}

bool is_a_command(const struct cave_game *game, struct cave_command command)
{
    if (command.action != CAVE_SHOOT)
        return command.action == CAVE_RESIGN ||
               (command.action == CAVE_MOVE && (unsigned)command.passage < CAVE_PASSAGES);
    const struct flight flight =
        flight_along(game->cave, game->hunter, command.passage, game->rules->info.range);
    return flight.length > 0 && !turns_back(&flight);
}

static void shoot(struct cave_game *game, struct flight flight)
{
    if (game->ammunition == 0) {
        game_tell(game, CAVE_EVENT_NO_ARROW);
        return;
    }
    game->way_back = CAVE_NOWHERE;
    game->ammunition--;
    game->rules->shoot(game, &flight);
}

enum cave_status cave_game_command(struct cave_game *game, struct cave_command command)
{
    const struct cave *cave = game->cave;
    if (game->phase != CAVE_AWAITS_HUNTER || !is_a_command(game, command))
        return CAVE_UNSUITABLE;
    game->event_count = game->stirred_count = 0;
    if (command.action == CAVE_RESIGN)
        game->phase = CAVE_RESIGNED;
    else if (command.action == CAVE_MOVE)
        game_arrive(game, cave->leads[game->hunter][command.passage],
                    cave_passage_back(cave, game->hunter, command.passage));
    else
        shoot(game, flight_along(cave, game->hunter, command.passage, CAVE_MAX_RANGE));
    return CAVE_OK;
}

enum cave_status cave_game_shoot(struct cave_game *game, const int *chambers, int count)
{
    const struct cave_rules_info *rules = &game->rules->info;
    if (game->phase != CAVE_AWAITS_HUNTER || !rules->has_numbers || count < 1 ||
        count > rules->range)
        return CAVE_UNSUITABLE;
    struct flight flight = {.length = count};
    for (int i = 0; i < count; i++)
        if ((unsigned)(flight.through[i] = chambers[i]) >= (unsigned)game->cave->size)
            return CAVE_UNSUITABLE;
    if (turns_back(&flight))
        return CAVE_UNSUITABLE;
    game->event_count = game->stirred_count = 0;
    shoot(game, flight);
    return CAVE_OK;
}

enum cave_status cave_game_choose(struct cave_game *game, int option)
{
    if (option < 0 || option >= cave_game_options(game))
        return CAVE_UNSUITABLE;
    game->event_count = 0;
    game->phase = CAVE_AWAITS_HUNTER;
    game->chance(game, option);
    return CAVE_OK;
}

enum cave_phase cave_game_phase(const struct cave_game *game)
{
    return game->phase;
}

int cave_game_options(const struct cave_game *game)
{
    return game->phase == CAVE_AWAITS_CHANCE ? game->options : 0;
}

const enum cave_event *cave_game_events(const struct cave_game *game, int *count)
{
    *count = game->event_count;
    return game->events;
}

int cave_game_hunter(const struct cave_game *game)
{
    return game->hunter;
}

int cave_game_way_back(const struct cave_game *game)
{
    return game->way_back;
}

unsigned cave_game_warnings(const struct cave_game *game)
{
    return hazards_around(game->cave, game->hazards, game->hunter);
}

unsigned cave_game_hazards(const struct cave_game *game, int chamber)
{
    return game->hazards[chamber] & CAVE_HAZARDS;
}

int cave_game_ammunition(const struct cave_game *game)
{
    return game->ammunition;
}

int cave_game_wumpi(const struct cave_game *game)
{
    return game->wumpi;
}
