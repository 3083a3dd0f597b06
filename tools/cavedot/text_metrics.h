/* Text on the page: keeping it literal, measuring it, and breaking it into lines. Graphviz does
 * the measuring, with the fonts that it will draw with. Widths are in the units of the size. */
#ifndef CAVEDOT_TEXT_METRICS_H
#define CAVEDOT_TEXT_METRICS_H

#include <stdbool.h>
#include <stdio.h>

#include "layout/geometry.h"

/* Liberation Sans stands in for Arial where that is missing, with the same widths. */
#define TYPEFACE "Arial,sans-serif"

enum face { FACE_PLAIN, FACE_BOLD, FACE_SLANTED };

struct font {
    enum face face;
    double size;
};

/* A piece of UTF-8 with no control character. */
struct span {
    const char *start;
    int length;
};

struct span span_of(const char *text);

/* As part of an HTML label, and as part of a quoted tooltip. */
void put_markup(FILE *out, struct span text, enum face face);
void put_tooltip_text(FILE *out, const char *text);

/* Never too little. It is a sum over characters, each of which is measured only once. */
double text_width(struct span text, struct font font);

/* Slow, but with the kerning and the rounding of this very size. */
double text_exact_width(struct span text, struct font font);

/* The height of a line in ems, which is more in some scripts. */
double text_leading(const char *text, enum face face);

enum breaks {
    BREAK_AT_COMMAS,
    BREAK_AT_WORDS,
    BREAK_ANYWHERE /* at words, and inside one that is longer than the line */
};

/* Takes from *text as much as fits in `width`. An empty line means that nothing does. */
struct span take_line(const char **text, double width, struct font font, enum breaks breaks);

/* Frees the measurements. */
void text_metrics_free(void);

#endif
