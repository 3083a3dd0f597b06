/* What takes the map's place when the hunter has no chalk. */
#ifndef GAME_SCREEN_PAINT_DARK_CAVE_H
#define GAME_SCREEN_PAINT_DARK_CAVE_H

#include "play_again.h"
#include "screen/map/cells.h"

void paint_dark_cave(const struct current_game *current, struct area area);

#endif
