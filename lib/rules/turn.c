#include "rules/turn.h"

#include "rules/game.h"

struct sighting sighting_of(const struct cave_game *game)
{
    struct sighting sighting = {
        .here = game->hunter, .way_back = game->way_back, .warnings = cave_game_warnings(game)};
    for (int passage = 0; passage < CAVE_PASSAGES; passage++)
        sighting.beyond[passage] =
            game->rules->info.has_names ? game->cave->leads[game->hunter][passage] : UNLABELLED;
    return sighting;
}

void turn_add_events(struct turn *turn, const struct cave_game *game)
{
    for (int i = 0; i < game->event_count; i++)
        turn->events |= 1U << game->events[i];
}
