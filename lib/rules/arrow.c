/* The arrow game: one arrow, and a coin for every meeting with a wumpus. */
#include "rules/game.h"

enum coin { COIN_DEADLY, COIN_SCARES, COIN_SIDES };

static int just_one(int wumpi)
{
    (void)wumpi;
    return 1;
}

static void scare_wumpus(struct cave_game *game, int lair, int option)
{
    game_move_wumpus(game, lair, game->refuges[option]);
    game_tell(game, CAVE_EVENT_SCARED);
}

static void flee_from_hunter(struct cave_game *game, int option)
{
    scare_wumpus(game, game->hunter, option);
    game_meet_pit_and_bats(game);
}

static int find_exits(struct cave_game *game)
{
    return game_find_refuges(game, game->hunter, CAVE_NOWHERE, EACH_PASSAGE_ONCE);
}

static void eat_or_flee(struct cave_game *game, int coin)
{
    if (coin == COIN_DEADLY)
        game_lose(game, CAVE_EVENT_EATEN);
    else
        game_offer(game, find_exits(game), flee_from_hunter);
}

static void startle_wumpus(struct cave_game *game)
{
    if (find_exits(game) == 0)
        game_lose(game, CAVE_EVENT_EATEN);
    else
        game_offer(game, COIN_SIDES, eat_or_flee);
}

static void land_elsewhere(struct cave_game *game, int option)
{
    game_arrive(game, option < game->hunter ? option : option + 1, CAVE_NOWHERE);
}

static void be_carried(struct cave_game *game)
{
    game_offer(game, game->cave->size - 1, land_elsewhere);
}

static void return_arrow(struct cave_game *game)
{
    game->ammunition++;
    game_tell(game, CAVE_EVENT_ARROW_RETURNED);
}

static void flee_from_arrow(struct cave_game *game, int option)
{
    scare_wumpus(game, game->stirred[0], option);
    return_arrow(game);
}

static void hit_or_miss(struct cave_game *game, int coin)
{
    const int lair = game->stirred[0];
    if (coin == COIN_DEADLY) {
        game_kill_wumpus(game, lair);
        if (game->phase != CAVE_WON)
            return_arrow(game);
        return;
    }
    const int refuges = game_find_refuges(game, lair, game->hunter, EACH_CHAMBER_ONCE);
    if (refuges > 0)
        game_offer(game, refuges, flee_from_arrow);
    else
        return_arrow(game);
}

static void fire_arrow(struct cave_game *game, const struct flight *flight)
{
    const int target = flight->through[0];
    if (game->hazards[target] & CAVE_WUMPUS) {
        game->stirred[game->stirred_count++] = target;
        game_offer(game, COIN_SIDES, hit_or_miss);
    } else {
        game_tell(game, CAVE_EVENT_ARROW_LOST);
    }
}

extern const struct odds_hooks arrow_odds;

/* Scripts compare the lines that docs/rules.md calls fixed, byte for byte. */
const struct rule_set arrow_rules = {
    .info.name = "arrow",
    .info.chamber = "cave",
    .info.passage = "tunnel",
    .info.hunter = "player",
    .info.missile = "arrow",
    .info.commands = {"move", "fire", "quit"},
    .info.calling_off = "holds your fire",
    .info.range = 1,
    .lines.goal = "in these caves, and you have one magic arrow.",
    .lines.rules =
        "Kill every wumpus to win. Each cave has three tunnels, and from one tunnel away you can "
        "smell a wumpus, hear bats and feel the draft of a pit. A pit kills you, a bat drops you "
        "in any other cave, and a wumpus either eats you or runs. Fired at a wumpus, your arrow "
        "kills half of the time; otherwise the wumpus runs and the arrow comes back. Fired "
        "anywhere else, it is gone for good.",
    .lines.brief_commands = "Move N, Fire N, quit or help",
    .lines.arguments = "N is 1, 2 or 3.",
    .lines.commands = "  Move N  walk through tunnel N, which is 1, 2 or 3; m N will do\n"
                      "  Fire N  fire the arrow down tunnel N; f N will do\n"
                      "  quit    give up; q will do",
    .lines.warnings = {"You smell a wumpus.", "You hear bats.", "You feel a draft."},
    .lines.events[CAVE_EVENT_CARRIED] = "A bat carries you away.",
    .lines.events[CAVE_EVENT_KILLED] = "You killed the wumpus.",
    .lines.events[CAVE_EVENT_SCARED] = "The wumpus is scared and moves to another cave.",
    .lines.events[CAVE_EVENT_ARROW_RETURNED] = "Your arrow returns to you.",
    .lines.events[CAVE_EVENT_ARROW_LOST] =
        "Your arrow is lost.\nWithout it the game can no longer be won.",
    .lines.events[CAVE_EVENT_NO_ARROW] = "You have no arrow to fire.",
    .lines.events[CAVE_EVENT_EATEN] = "The wumpus has you for dinner.",
    .lines.events[CAVE_EVENT_FELL] = "You fall into a pit.",
    .lines.too_few_shots = "Without the arrow the game cannot be won.",
    .lines.no_proof = "Under the arrow rules a player cannot recognise a cave, so nothing can be "
                      "proved. Chance: a shot misses half the time. The wumpus then moves one cave "
                      "on and the arrow returns, so walk up to it again and fire.",
    .allows_doubles = true,
    .shot_may_miss = true,
    .shot_returns = true,
    .opens_with_rules = true,
    .usual_shape = CAVE_SHAPE_RING,
    .ammunition = just_one,
    .meet_wumpus = startle_wumpus,
    .meet_bats = be_carried,
    .shoot = fire_arrow,
    .chance_of_escape = 0.5,
    .risk_of_landing = 0.14,
    .cost_of_ride = 0.4,
    .cost_of_idle_ride = 0.1,
    .odds = &arrow_odds,
};
