/* Painting one place of the map, and what is thought to be in it. */
#ifndef GAME_SCREEN_PAINT_PLACE_H
#define GAME_SCREEN_PAINT_PLACE_H

#include "screen/painter.h"

/* Its walls, name and warnings. */
void paint_place(const struct painter *painter, int place);

/* What goes over its doors. */
void paint_captions(const struct painter *painter, int place);

/* One character for what lies beyond an unexplored tunnel. */
void paint_loose_end(const struct painter *painter, struct spot spot, struct cell at, attr_t look);

#endif
