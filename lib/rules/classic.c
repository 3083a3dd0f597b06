/* Gregory Yob's game of 1973: numbered rooms, five crooked arrows, and a wumpus that may wake. */
#include "rules/game.h"

#include <string.h>

enum { STAYS = CAVE_PASSAGES, WUMPUS_OPTIONS };

/* A bit kept beside a room's hazards, until the wumpus that a miss woke there has had its turn. */
enum { AWAKE = 16 };

static int four_to_spare(int wumpi)
{
    return wumpi + 4;
}

/* Moves a wumpus as `option` says, and returns its room. It stays put rather than join another. */
static int move_wumpus(struct cave_game *game, int lair, int option)
{
    const int next = option == STAYS ? lair : game->cave->leads[lair][option];
    if (game->hazards[next] & CAVE_WUMPUS)
        return lair;
    game_move_wumpus(game, lair, next);
    return next;
}

static void eat_or_leave(struct cave_game *game, int option)
{
    if (move_wumpus(game, game->hunter, option) == game->hunter) {
        game_lose(game, CAVE_EVENT_EATEN);
        return;
    }
    game_tell(game, CAVE_EVENT_SCARED);
    game_meet_pit_and_bats(game);
}

static void bump_wumpus(struct cave_game *game)
{
    game_tell(game, CAVE_EVENT_BUMPED);
    game_offer(game, WUMPUS_OPTIONS, eat_or_leave);
}

static void land_anywhere(struct cave_game *game, int room)
{
    game_arrive(game, room, CAVE_NOWHERE);
}

static void be_carried(struct cave_game *game)
{
    game_offer(game, game->cave->size, land_anywhere);
}

/* Leaves it to chance what the wumpus or the arrow in `room` does next. */
static void await_chance(struct cave_game *game, int room, int options, chance_fn *chance)
{
    game->stirred[0] = room;
    game->stirred_count = 1;
    game_offer(game, options, chance);
}

static void settle_miss(struct cave_game *game, int room);

static void move_woken_wumpus(struct cave_game *game, int option)
{
    const int lair = game->stirred[--game->stirred_count];
    game->hazards[lair] &= (uint8_t)~AWAKE;
    if (move_wumpus(game, lair, option) == game->hunter)
        game_lose(game, CAVE_EVENT_AMBUSHED);
    else
        settle_miss(game, lair);
}

/* Hands the next woken wumpus from `room` on to chance, or ends the turn. */
static void settle_miss(struct cave_game *game, int room)
{
    while (room < game->cave->size && !(game->hazards[room] & AWAKE))
        room++;
    if (room < game->cave->size)
        await_chance(game, room, WUMPUS_OPTIONS, move_woken_wumpus);
    else if (game->ammunition == 0)
        game_lose(game, CAVE_EVENT_OUT_OF_GRENADES);
}

static void miss(struct cave_game *game)
{
    game_tell(game, CAVE_EVENT_MISSED);
    for (int room = 0; room < game->cave->size; room++)
        if (game->hazards[room] & CAVE_WUMPUS)
            game->hazards[room] |= AWAKE;
    settle_miss(game, 0);
}

static void fly_on(struct cave_game *game, int room);

/* Each room that the arrow enters uses up one of those named. */
static void fly_into(struct cave_game *game, int room)
{
    struct flight *flight = &game->flight;
    memmove(flight->through, flight->through + 1, sizeof flight->through - sizeof(int));
    flight->through[CAVE_MAX_RANGE - 1] = 0;
    flight->length--;
    if (!(game->hazards[room] & CAVE_WUMPUS) && room != game->hunter) {
        fly_on(game, room);
        return;
    }
    *flight = (struct flight){0};
    if (room == game->hunter)
        game_lose(game, CAVE_EVENT_SHOT_SELF);
    else
        game_kill_wumpus(game, room);
    if (game->phase == CAVE_AWAITS_HUNTER && game->ammunition == 0)
        game_lose(game, CAVE_EVENT_OUT_OF_GRENADES);
}

static void stray(struct cave_game *game, int passage)
{
    fly_into(game, game->cave->leads[game->stirred[--game->stirred_count]][passage]);
}

static void fly_on(struct cave_game *game, int room)
{
    const int named = game->flight.through[0];
    if (game->flight.length == 0)
        miss(game);
    else if (passage_between(game->cave->leads[room], named) != CAVE_NOWHERE)
        fly_into(game, named);
    else
        await_chance(game, room, CAVE_PASSAGES, stray);
}

static void shoot_arrow(struct cave_game *game, const struct flight *flight)
{
    game->flight = *flight;
    fly_on(game, game->hunter);
}

/* Scripts compare the lines that docs/rules.md calls fixed, byte for byte. */
const struct rule_set classic_rules = {
    .info.name = "classic",
    .info.chamber = "room",
    .info.passage = "tunnel",
    .info.hunter = "hunter",
    .info.missile = "arrow",
    .info.commands = {"move", "shoot", "quit"},
    .info.calling_off = "keeps the arrow",
    .info.has_names = true,
    .info.has_numbers = true,
    .info.range = CAVE_MAX_RANGE,
    .lines.goal = "in this cave, and you have # crooked arrows.",
    .lines.rules =
        "Shoot every wumpus before your arrows run out. From one tunnel away you can smell a "
        "wumpus, hear bats and feel the draft of a pit. A pit kills you, and bats drop you in any "
        "room at all. An arrow flies through up to five rooms that you name, strays where no "
        "tunnel leads to the next, and kills whoever it meets, even you. A miss wakes the wumpus, "
        "as does walking in on it. It then moves three times in four, and eats you if it ends up "
        "in your room.",
    .lines.brief_commands = "m N to move, s N N... to shoot, q to quit, or help",
    .lines.arguments = "N is a room's number.",
    .lines.commands = "  m N     move to room N, through a tunnel\n"
                      "  s N...  shoot through one to five rooms, as in s 11 10 2\n"
                      "  q       quit",
    .lines.warnings = {"I smell a wumpus.", "I hear bats.", "I feel a draft."},
    .lines.events[CAVE_EVENT_CARRIED] = "A superbat carries you away.",
    .lines.events[CAVE_EVENT_KILLED] = "Your arrow kills a wumpus.",
    .lines.events[CAVE_EVENT_MISSED] = "Your arrow misses.\nArrows left: #.",
    .lines.events[CAVE_EVENT_SHOT_SELF] = "Your arrow comes round and kills you.",
    .lines.events[CAVE_EVENT_BUMPED] = "You bump into a wumpus.",
    .lines.events[CAVE_EVENT_SCARED] = "It wakes, and leaves by a tunnel.",
    .lines.events[CAVE_EVENT_EATEN] = "It wakes, and eats you.",
    .lines.events[CAVE_EVENT_AMBUSHED] = "A wumpus wakes, comes in and eats you.",
    .lines.events[CAVE_EVENT_FELL] = "You fall into a pit.",
    .lines.events[CAVE_EVENT_OUT_OF_GRENADES] = "That was your last arrow, and a wumpus lives.",
    .lines.too_few_shots = "There are fewer arrows than wumpi, so the game cannot be won.",
    .miss_wakes = true,
    .usual_shape = CAVE_SHAPE_DODECAHEDRON,
    .usual_first_number = 1,
    .ammunition = four_to_spare,
    .meet_wumpus = bump_wumpus,
    .meet_bats = be_carried,
    .shoot = shoot_arrow,
    .chance_of_escape = 0.75,
    .risk_of_landing = 0.125,
    .cost_of_ride = 0.01,
    .cost_of_idle_ride = 0.02,
};
