/* Text gathered in memory through a stream. Running out of memory ends the program. */
#ifndef CAVEDOT_BUFFER_H
#define CAVEDOT_BUFFER_H

#include <stdbool.h>
#include <stdio.h>

#include "cli/cli.h"

struct buffer {
    FILE *stream;
    char *text;
    size_t length;
};

static inline void need_memory(bool had_enough)
{
    cli_need(had_enough ? &had_enough : NULL);
}

static inline FILE *buffer_open(struct buffer *buffer)
{
    return buffer->stream = cli_need(open_memstream(&buffer->text, &buffer->length));
}

/* Returns the text, for the caller to free. */
static inline char *buffer_close(struct buffer *buffer)
{
    need_memory(!ferror(buffer->stream) && fclose(buffer->stream) == 0);
    return buffer->text;
}

#endif
