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

static void fire_arrow(struct cave_game *game, int target)
{
    if (game->hazards[target] & CAVE_WUMPUS) {
        game->stirred[0] = target;
        game_offer(game, COIN_SIDES, hit_or_miss);
    } else {
        game_tell(game, CAVE_EVENT_ARROW_LOST);
    }
}

const struct rule_set arrow_rules = {
    .ammunition = just_one,
    .meet_wumpus = startle_wumpus,
    .meet_bats = be_carried,
    .shoot = fire_arrow,
};
