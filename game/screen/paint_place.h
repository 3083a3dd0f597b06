/* Painting one place of the map, and what is thought to be in it. */
#ifndef GAME_SCREEN_PAINT_PLACE_H
#define GAME_SCREEN_PAINT_PLACE_H

#include "screen/painter.h"

/* Paints a place's walls, name and warnings. */
void paint_place(const struct painter *painter, int place);

/* Paints what may cover a place's doors: its contents, its mark, and the letter that chooses it. */
void paint_captions(const struct painter *painter, int place);

/* Paints one character for what lies beyond an unexplored tunnel. */
void paint_loose_end(const struct painter *painter, struct spot spot, struct cell at, attr_t look);

#endif
