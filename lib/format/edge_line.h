/* The tokenizer for a line of a sketch: "A - B - C, D - E", "A,B", "A B" or "pits: A, B". */
#ifndef FORMAT_EDGE_LINE_H
#define FORMAT_EDGE_LINE_H

#include <stdbool.h>

#include "format/fields.h"

enum edge_line_kind {
    EDGE_CHAINS,
    EDGE_PAIR,
    EDGE_PLACING,
    EDGE_LOOSE_DASH, /* this and the rest are faulty */
    EDGE_LONE_NAME,
    EDGE_PROSE
};

struct edge_line {
    enum edge_line_kind kind;
    bool by_words;    /* a pair that only spaces part */
    struct field key; /* before a placing's colon, which may be no status; or else the fault */
    int contents;     /* that a placing puts in the name last taken, or UNKNOWN_STATUS */
    const char *next, *end;
    int taken;
};

/* `text` is NUL-terminated, and is not a line that is skipped. */
struct edge_line edge_line_open(const char *text);

struct edge_name {
    struct field field;
    bool is_joined; /* by a passage, to the one before */
};

/* False after the last. */
bool edge_line_next(struct edge_line *line, struct edge_name *name);

#endif
