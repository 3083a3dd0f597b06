/* Text gathered in memory through a stream. Running out of memory ends the program. */
#ifndef COMMON_BUFFER_H
#define COMMON_BUFFER_H

#include <stdio.h>

struct buffer {
    FILE *stream;
    char *text;
    size_t length;
};

FILE *buffer_open(struct buffer *buffer);

/* Returns the text, for the caller to free. */
char *buffer_close(struct buffer *buffer);

#endif
