/* A PDF of any number of pages, each drawn by Graphviz. The same pages give the same bytes. */
#ifndef CAVEDOT_RENDER_BOOKLET_H
#define CAVEDOT_RENDER_BOOKLET_H

#include <stdbool.h>

#include <cairo.h>

#include "common/cli/buffer.h"
#include "layout/geometry.h"

/* All zeros is one with no pages. It must not move once it has some. */
struct booklet {
    cairo_surface_t *pdf;
    struct buffer bytes;
    int pages;
};

/* `size` is in points, and `bookmark` may be NULL. False, after a remark, if Graphviz fails. */
bool booklet_add(struct booklet *booklet, const char *dot, struct point size, const char *bookmark);

/* Leaves the file in `bytes`, for the caller to free. False if it has no pages, or after a remark.
 */
bool booklet_close(struct booklet *booklet);

#endif
