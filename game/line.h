/* Lines of commands, however they were typed or saved, in bounded memory. */
#ifndef GAME_LINE_H
#define GAME_LINE_H

#include <stdbool.h>
#include <stdio.h>

enum { LINE_KEPT = 4096, LINE_ENDLESS_MIB = 64 };

struct line {
    char text[LINE_KEPT + 1]; /* tabs are spaces; there is no line end or byte-order mark */
    bool cut;                 /* there was more than `text` holds */
};

enum line_status { LINE_READ, LINE_NO_MORE, LINE_ENDLESS, LINE_FAILED };

/* CR ends a line as LF does, so CRLF is a line and then a blank one. */
enum line_status line_read(FILE *in, struct line *line);

#endif
