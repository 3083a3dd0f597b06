/* Drawing on a part of the terminal, clipped to it. */
#ifndef GAME_SCREEN_CANVAS_H
#define GAME_SCREEN_CANVAS_H

#include <curses.h>

#include "message_sink.h"
#include "screen/map/cells.h"

/* Shows `view`, a part of some plane, with its top left cell at `corner` of the terminal. */
struct canvas {
    struct area view;
    struct cell corner;
};

/* Returns a canvas on `area` of the terminal, whose cells count from that area's top left. */
struct canvas canvas_on(struct area area);

/* A look is a colour and attributes. Each kind of message has one, and these are the others. Each
 * is still told apart where there is no colour. */
enum { LOOK_HUNTER = MESSAGE_KINDS, LOOK_WALL, LOOK_COUNT };

void canvas_start_colour(void);

/* The attributes of a kind of message, or of one of the other looks. */
attr_t look_of(unsigned look);
attr_t look_of_hazards(unsigned hazards); /* the look of the gravest of the hazards */

void put_character(const struct canvas *canvas, struct cell at, wchar_t character, attr_t look);

enum weight { LIGHT, HEAVY, DOUBLE, WEIGHTS };

/* The piece of line that leaves a cell by these two headings. */
wchar_t line_piece(enum direction one, enum direction other, enum weight weight);
void put_frame(const struct canvas *canvas, struct area area, enum weight weight, attr_t look);

void fill_area(const struct canvas *canvas, struct area area, attr_t look);

/* Draws up to `length` bytes of UTF-8 in at most `room` cells, ending in ~ if they had to be cut.
 * What the locale cannot show becomes a question mark. Returns the cells used. */
int put_text(const struct canvas *canvas, struct cell at, const char *text, int length, int room,
             attr_t look);

/* Draws `text` as put_text() does, in the middle of the `room` cells. */
void put_centred(const struct canvas *canvas, struct cell at, const char *text, int room,
                 attr_t look);

/* Returns the cells that put_text() would use if it had all the room it needed. */
int text_cells(const char *text, int length);

#endif
