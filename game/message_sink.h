/* Where the game's messages go: to a stream, a pane of the screen, or the web page. */
#ifndef GAME_MESSAGE_SINK_H
#define GAME_MESSAGE_SINK_H

#include <cave/play.h>

#include "base/compiler.h"

enum { MESSAGE_KINDS = CAVE_MESSAGE_DEFEAT + 1 };

struct message_sink {
    void (*take)(void *context, enum cave_message_kind kind, const char *text);
    void *context;
};

/* Formats one line of the program's own, with no line end, and sends it to `sink`. */
void print_to(const struct message_sink *sink, enum cave_message_kind kind, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* Passes on what the play said in the call that gave `status`, and exits if memory ran out. */
void relay(const struct message_sink *sink, struct cave_play *play, enum cave_status status);

void tell(const struct message_sink *sink, struct cave_play *play, enum cave_topic topic);

#endif
