/* The only door to Graphviz. Graphs go in as DOT, which every version reads alike. */
#ifndef CAVEDOT_RENDER_GRAPHVIZ_H
#define CAVEDOT_RENDER_GRAPHVIZ_H

#include <stdbool.h>
#include <stddef.h>

#include "layout/layout.h"

#define POINTS_PER_INCH 72

void graphviz_start(void);
void graphviz_stop(void);

enum plugin_kind { PLUGIN_FORMAT, PLUGIN_ENGINE };

/* Whether the first `length` bytes of `name` are a usable format or engine that this Graphviz
 * has. */
bool graphviz_has(enum plugin_kind kind, const char *name, size_t length);

/* Returns the formats or the engines that work, as "a, b or c". The caller frees it. */
char *graphviz_list(enum plugin_kind kind);

/* Whether a format such as "png:cairo" is one of `names`, which have a space on either side. */
bool format_is_among(const char *format, const char *names);

/* The functions below give false or NULL, after a remark, if Graphviz reports an error. */

/* Places the spots with `engine`, in points. `settings` are statements of DOT. */
bool graphviz_place(struct layout *layout, const char *engine, const char *settings);

/* Draws a graph whose places are given. The caller passes the result to graphviz_discard(). */
char *graphviz_render(const char *dot, const char *format, size_t *length);
void graphviz_discard(char *picture);

/* Draws such a graph into a cairo_t, in points. Graphviz then finishes that context's surface. */
bool graphviz_draw(const char *dot, void *cairo);

#endif
