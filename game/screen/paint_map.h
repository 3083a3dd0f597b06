/* Painting the map. */
#ifndef GAME_SCREEN_PAINT_MAP_H
#define GAME_SCREEN_PAINT_MAP_H

#include "screen/canvas.h"
#include "screen/map/layout.h"
#include "series.h"

/* The map's view, at the top left of the terminal. With `dangers` it also shows the hazards
 * not yet ruled out, and once the game is over it shows the true ones. */
void paint_map(const struct map *map, const struct round *round, bool dangers);

#endif
