/* Keeping the map in step with what the hunter knows. */
#ifndef GAME_SCREEN_MAP_GROW_H
#define GAME_SCREEN_MAP_GROW_H

#include "screen/map/layout.h"

/* Draws what is new. Call at the start, and after each turn. */
void map_update(struct map *map, struct cave_play *play);

/* Draws all afresh, with each place in the slot given. */
void map_redraw(struct map *map, struct cave_play *play, const struct cell *slots);

#endif
