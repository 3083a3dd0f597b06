/* The queue of what a game has said. */
#ifndef PLAY_MESSAGES_H
#define PLAY_MESSAGES_H

#include <stdio.h>

#include <cave/play.h>

#include "base/compiler.h"

/* In `bytes`, each message is its kind, its text and a NUL. */
struct messages {
    FILE *out;
    char *bytes;
    size_t length, taken;
    bool failed; /* memory ran out */
    struct cave_message last_taken;
};

/* Between these two, write the message to the stream that the first returns. */
FILE *begin_message(struct messages *said, enum cave_message_kind kind);
void end_message(struct messages *said);

void emit(struct messages *said, enum cave_message_kind kind, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* Says one of a rule set's lines, with `ammunition` for each #, as struct game_lines describes. */
void emit_line(struct messages *said, enum cave_message_kind kind, const char *line,
               int ammunition);

const struct cave_message *take_message(struct messages *said);

/* The kind of a message that tells of these warnings. */
enum cave_message_kind kind_for(unsigned warnings);

#endif
