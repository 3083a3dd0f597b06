#include "rules/turn.h"

#include "rules/game.h"

struct cave_command command_for_turn(const struct turn *turn, const struct cave *cave, int from)
{
    return turn->flight.length > 0 ? shot_along(cave, from, &turn->flight) : turn->command;
}

void turn_begin(const struct turn *turn, struct cave_game *game)
{
    if (turn->flight.length > 0)
        cave_game_shoot(game, turn->flight.through, turn->flight.length);
    else
        cave_game_command(game, turn->command);
}

struct sighting sighting_of(const struct cave_game *game, bool has_lantern)
{
    struct sighting sighting = {
        .here = game->hunter, .way_back = game->way_back, .warnings = cave_game_warnings(game)};
    for (int passage = 0; passage < CAVE_PASSAGES; passage++)
        sighting.beyond[passage] = game->rules->info.has_names || has_lantern
                                       ? game->cave->leads[game->hunter][passage]
                                       : UNLABELLED;
    return sighting;
}

void turn_add_events(struct turn *turn, const struct cave_game *game)
{
    for (int i = 0; i < game->event_count; i++)
        turn->events |= 1U << game->events[i];
}
