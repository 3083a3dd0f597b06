/* A PDF of any number of pages, each drawn by Graphviz. The same pages give the same bytes. */
#ifndef CAVEDOT_RENDER_BOOKLET_H
#define CAVEDOT_RENDER_BOOKLET_H

#include <stdbool.h>

#include <cairo.h>

#include "common/cli/buffer.h"
#include "layout/geometry.h"

/* All zeros is a booklet with no pages. It must not move in memory once it has some. */
struct booklet {
    cairo_surface_t *pdf;
    struct buffer bytes;
    int pages;
};

/* Adds a page. `size` is in points, and `bookmark` may be NULL. False, after a remark, if Graphviz
 * fails. */
bool booklet_add(struct booklet *booklet, const char *dot, struct point size, const char *bookmark);

/* Finishes the PDF, and leaves it in `bytes` for the caller to free. False if there are no pages,
 * or, after a remark, if cairo fails. */
bool booklet_close(struct booklet *booklet);

#endif
