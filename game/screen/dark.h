/* What takes the map's place when the hunter has no chalk. */
#ifndef GAME_SCREEN_DARK_H
#define GAME_SCREEN_DARK_H

#include "../chase.h"
#include "plane.h"

void paint_dark_cave(const struct chase *chase, struct area area);

#endif
