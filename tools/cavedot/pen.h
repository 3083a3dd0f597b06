/* Writing lines of text and rows of symbols down a page. Lengths are in points, from the top left
 * corner of the text, on a page that is no wider than Letter; a larger one is enlarged whole. */
#ifndef CAVEDOT_PEN_H
#define CAVEDOT_PEN_H

#include <stdio.h>

#include "text_metrics.h"

#define TEXT_LEADING 1.35 /* the height of a line, in ems */

struct pen {
    FILE *out;           /* NULL to learn only how far the pen goes */
    struct point origin; /* in the DOT */
    double scale;        /* the DOT's units in a point */
    double width;
    double x, y;
    int nodes; /* written so far, to name the next */
};

struct text_style {
    struct font font;
    const char *ink;
};

/* Starts a node whose centre is `offset` right of and below the pen. The caller writes its other
 * attributes and "]". */
void pen_open_node(struct pen *pen, const char *kind, struct point offset);

/* Writes on the line of this `height` that hangs from the pen, and moves along it. */
void pen_write(struct pen *pen, struct span text, struct text_style style, double height);

/* Writes between the pen and the right margin, in smaller type if it would be higher than
 * `max_height`, and moves to the left margin beneath. */
void pen_paragraph(struct pen *pen, const char *text, struct text_style style, enum breaks breaks,
                   double max_height);

#endif
