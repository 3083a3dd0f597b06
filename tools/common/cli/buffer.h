/* Text gathered in memory through a stream. Running out of memory ends the program. */
#ifndef COMMON_CLI_BUFFER_H
#define COMMON_CLI_BUFFER_H

#include <stdbool.h>
#include <stdio.h>

struct buffer {
    FILE *stream;
    char *text;
    size_t length;
};

FILE *buffer_open(struct buffer *buffer);

/* Returns the text, for the caller to free. */
char *buffer_close(struct buffer *buffer);

/* In place of buffer_open() and buffer_close(): gathers the rest of `in`, but stops soon after
 * `most` bytes. False if a read failed. The caller frees the text either way. */
bool buffer_read(struct buffer *buffer, FILE *in, size_t most);

#endif
