/* Painting the map. */
#ifndef GAME_SCREEN_PAINT_MAP_H
#define GAME_SCREEN_PAINT_MAP_H

#include "screen/painter.h"

/* Paints the map's view at the top left of the terminal. Once the game is over it shows the true
 * hazards. */
void paint_map(const struct map *map, const struct current_game *current,
               const struct overlay *overlay);

#endif
