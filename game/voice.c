/* Making lines for a voice to say, and breaking them into rows. */
#include "voice.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "common/cli.h"

void utter(const struct voice *voice, enum tone tone, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *line = cli_need(text_format_escaped(format, arguments));
    va_end(arguments);
    voice->speak(voice->listener, tone, line);
    free(line);
}

void utter_buffer(struct buffer *phrase, const struct voice *voice, enum tone tone)
{
    char *line = buffer_close(phrase);
    utter(voice, tone, "%s", line);
    free(line);
}

/* Counts bytes, since no character takes more cells than it has bytes. */
int wrap_row(const char *text, int width, const char **rest)
{
    enum { LONGEST_CHARACTER = 4 };
    const int room = (int)strnlen(text, (size_t)max_int(width, LONGEST_CHARACTER));
    int length = room;
    while (length > 0 && text[length] && text[length] != ' ')
        length--;
    if (length == 0)
        length = (int)text_valid_prefix(text, (size_t)room);
    *rest = text + length + strspn(text + length, " ");
    return length;
}
