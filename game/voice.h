/* Where the game's words go: to a stream, or to a pane of the screen. */
#ifndef GAME_VOICE_H
#define GAME_VOICE_H

#include <stdio.h>

#include "base/compiler.h"
#include "common/buffer.h"

/* What kind of line it is. The listener decides what that looks like. */
enum tone {
    TONE_PLAIN,
    TONE_PROSE,  /* a paragraph, to be wrapped */
    TONE_ADVICE, /* a hint, a reason or the verdict, which scripts get on one line */
    TONE_WUMPUS,
    TONE_BATS,
    TONE_DRAFT,
    TONE_VICTORY,
    TONE_DEFEAT,
    TONE_COUNT
};

struct voice {
    void (*speak)(void *listener, enum tone tone, const char *line);
    void *listener;
};

/* Says one line, which has no line end. */
void utter(const struct voice *voice, enum tone tone, const char *format, ...) PRINTF_LIKE(3, 4);

/* Closes a buffer, and says what was written to it as one line. */
void utter_buffer(struct buffer *phrase, const struct voice *voice, enum tone tone);

/* The bytes of `text` that go on a row of `width` cells, broken at a space where there is one.
 * *rest is where the next row starts. */
int wrap_row(const char *text, int width, const char **rest);

#endif
