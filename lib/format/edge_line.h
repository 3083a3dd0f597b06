/* The tokenizer for a line of a sketch: "A - B - C, D - E", "A,B", "A B" or "pits: A, B".
 *
 * A name runs up to a comma, a semicolon, a tab or a dash that stands alone or is marked, unless it
 * is quoted. A trial scan counts the names and dashes, to settle the line's kind: a placing if it
 * starts with a key and a colon, chains if it has dashes, and otherwise a pair if it has two names.
 * A line that seems to be one name is scanned again, with spaces parting names too. */
#ifndef FORMAT_EDGE_LINE_H
#define FORMAT_EDGE_LINE_H

#include <stdbool.h>

#include "format/dashes.h"
#include "format/fields.h"

enum edge_line_kind {
    EDGE_CHAINS,
    EDGE_PAIR,
    EDGE_PLACING,
    EDGE_LOOSE_DASH, /* this kind and those below it are faulty */
    EDGE_LONE_NAME,
    EDGE_PROSE
};

struct edge_line {
    enum edge_line_kind kind;
    bool by_words;    /* a pair that only spaces part */
    struct field key; /* a placing's text before the colon, status or not; or else the fault */
    int contents;     /* what a placing puts in the chamber last named, or UNKNOWN_STATUS */
    const char *text, *next, *end;
    const uint8_t *marks; /* or NULL, as in a placing, whose names keep their dashes */
    int taken;
};

/* Finds a line's kind, ready for edge_line_next(). `text` is NUL-terminated, and is not blank, a
 * comment or a fence. With NULL for its `marks`, only the dashes that stand alone are passages. */
struct edge_line edge_line_open(const char *text, const uint8_t *marks);

/* The line's first dash that has this mark, or NULL. */
const char *edge_line_find(const struct edge_line *line, enum dash_mark mark);

struct edge_name {
    struct field field;
    bool is_joined; /* a passage joins it to the name before */
};

/* Puts the line's next name in *name. Returns false if there are no more. */
bool edge_line_next(struct edge_line *line, struct edge_name *name);

#endif
