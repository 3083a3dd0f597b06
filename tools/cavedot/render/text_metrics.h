/* Measuring text and breaking it into lines, with Pango set up as Graphviz will use it to draw.
 * Lengths are in the units of the size of type. */
#ifndef CAVEDOT_RENDER_TEXT_METRICS_H
#define CAVEDOT_RENDER_TEXT_METRICS_H

#include <stdbool.h>

/* Liberation Sans stands in for Arial where that is missing, with the same widths. */
#define TYPEFACE "Arial,sans-serif"

/* A line may end at a hidden break, but not at a hard space. put_markup() drops the first, and
 * turns the second back into a space. */
#define HIDDEN_BREAK "\u200B"
#define HARD_SPACE "\u00A0"

enum face { FACE_PLAIN, FACE_BOLD, FACE_SLANTED };

struct font {
    enum face face;
    double size;
};

/* A piece of UTF-8 with no control character. */
struct text_piece {
    const char *start;
    int length;
};

struct text_piece whole_text(const char *text);

struct text_line {
    struct text_piece text;
    double width, height; /* the height is more in some scripts */
};

struct text_line measure_text(struct text_piece text, struct font font);

enum breaks {
    BREAK_AT_WORDS, /* so that a line may be too wide */
    BREAK_ANYWHERE  /* at words, and inside one that is longer than the line */
};

struct text_lines {
    struct text_line *all; /* for the caller to free */
    int count;
};

/* Breaks text into lines for `width`. Each starts after the spaces that end the one before. */
struct text_lines wrap_text(const char *text, struct font font, double width, enum breaks breaks);

/* Returns the mark to put before a line, or "", so that English which starts with a Hebrew or
 * Arabic name is not set from right to left. */
const char *direction_mark(struct text_piece text);

/* False if some character would print as a box. */
bool has_fonts_for(const char *text);

void text_metrics_free(void);

#endif
