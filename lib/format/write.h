/* The plain form of one row. */
#ifndef FORMAT_WRITE_H
#define FORMAT_WRITE_H

#include <stdbool.h>

#include <cave/cave.h>

/* Room for any row: a name of nothing but quotes doubles in length. */
enum { MAX_PLAIN_ROW = 2 * CAVE_MAX_NAME + 80 };

struct plain_row {
    int number;
    unsigned contents;
    int passages[CAVE_PASSAGES]; /* -1 for a loose end */
    const char *name;            /* empty for none */
    bool quotes_number; /* quote a name that starts with a number, which could pass for a passage */
    bool is_bare;
};

/* Writes the row to `out` with no line end and no NUL, and returns its length. */
int format_plain_row(char out[MAX_PLAIN_ROW], const struct plain_row *row);

/* Appends a name in quotes, with no NUL, and returns the new end. */
char *put_quoted(char *out, const char *name);

/* As put_quoted(), but uses quotes only if the reader of a row would otherwise change the name, or
 * if `quotes_number` is set and the name starts with a number. */
char *put_name(char *out, const char *name, bool quotes_number);

#endif
