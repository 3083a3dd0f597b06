/* Fitting messages to a terminal's width. */
#ifndef GAME_COLUMNS_H
#define GAME_COLUMNS_H

#include "message_sink.h"

/* Sends the messages of cave_play_reveal() to `sink`. Chambers go two to a line where they fit, so
 * that the usual cave leaves the end of the game in sight on 24 rows. */
void tell_cave_in_columns(const struct message_sink *sink, struct cave_play *play, int most);

/* The bytes of `text` that go on a row of `width` cells, broken at a space where there is one.
 * *rest is where the next row starts. */
int wrap_row(const char *text, int width, const char **rest);

#endif
