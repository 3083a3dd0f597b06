/* Where the game's messages go: to a stream, or to a pane of the screen. */
#ifndef GAME_MESSAGE_SINK_H
#define GAME_MESSAGE_SINK_H

#include <cave/play.h>

#include "base/compiler.h"

enum { MESSAGE_KINDS = CAVE_MESSAGE_DEFEAT + 1 };

struct message_sink {
    void (*take)(void *context, enum cave_message_kind kind, const char *text);
    void *context;
};

/* One line of the program's own, with no line end. */
void print_to(const struct message_sink *sink, enum cave_message_kind kind, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* Passes on what the play said in the call that gave `status`, and exits if memory ran out.
 * Revealed chambers go two to a line where they fit, so that the usual cave leaves the end of the
 * game in sight on 24 rows. */
void relay(const struct message_sink *sink, struct cave_play *play, enum cave_status status);

void tell(const struct message_sink *sink, struct cave_play *play, enum cave_topic topic);

/* The bytes of `text` that go on a row of `width` cells, broken at a space where there is one.
 * *rest is where the next row starts. */
int wrap_row(const char *text, int width, const char **rest);

#endif
