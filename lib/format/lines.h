/* A stream as lines of UTF-8 text, in fixed memory. Cave files, rosters and lists of names all
 * come through here, so all may have a byte-order mark and LF, CRLF or CR. */
#ifndef FORMAT_LINES_H
#define FORMAT_LINES_H

#include <stdbool.h>
#include <stdio.h>

enum { MAX_LINE = 4096, MAX_FILE_MIB = 256, LINE_BUFFER = 1 << 16 };

enum line_result {
    LINE_READ,
    LINES_ENDED,
    LINE_NOT_TEXT, /* the line is then the good text before the first bad byte */
    LINE_TOO_LONG,
    LINES_TOO_MANY_BYTES,
    LINES_NO_DECODER,
    LINES_UNREADABLE /* errno has the cause */
};

struct line_reader {
    const char *line; /* without its line end, NUL-terminated, and good until the next one */
    int length;
    int number;
    bool has_mark; /* the stream began with a byte-order mark */
    char ending;   /* the byte that ended this line: '\n', '\r', or NUL at the end of the stream */

    FILE *in;
    long total;
    bool drained;
    char *next, *checked, *end; /* the text from `next` to `checked` is well-formed */
    char buffer[LINE_BUFFER + 1];
};

void lines_open(struct line_reader *reader, FILE *in);

/* Reads the next line into reader->line. Empty lines are counted, but passed over. */
enum line_result lines_next(struct line_reader *reader);

/* Passes over copies of the last line that are ready in the buffer, and returns how many. */
int lines_skip_copies(struct line_reader *reader);

/* What is wrong, for a result past LINES_ENDED. */
const char *lines_problem(enum line_result result);

#endif
