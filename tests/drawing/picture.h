/* A page as Graphviz draws it, read back from cavedot's JSON, and checks of its geometry. */
#ifndef DRAWING_PICTURE_H
#define DRAWING_PICTURE_H

#include "support/support.h"

#include <jansson.h>

#include "layout/geometry.h"

struct picture {
    json_t *root, *nodes, *edges;
};

/* Runs `cavedot -T json ARGUMENTS`. The picture is good until the next. */
const struct picture *draw(const char *arguments);

/* A group's teardown, in place of leave_scratch_folder(). */
int leave_studio(void **state);

/* "" for an attribute that is not set. */
const char *attribute(const json_t *object, const char *name);

/* NULL if there is none. */
const json_t *node_named(const struct picture *picture, const char *format, ...) PRINTF_LIKE(2, 3);

/* The edges between two nodes, either way round, whose class contains `class`. */
int count_edges(const struct picture *picture, const char *one, const char *other,
                const char *class);

/* The lines drawn in a node, or outside the map, with | after each. Good until the next call. */
const char *text_in(const json_t *node);
const char *captions_of(const struct picture *picture);

/* The smallest type of all, in points on the paper. */
double smallest_type(const struct picture *picture);

/* Whether `node` is on the straight way between two others, and nearer to the first. */
bool is_on_the_way(const json_t *node, const json_t *from, const json_t *to);

bool points_to(const json_t *arrowhead, const json_t *from, const json_t *to);

/* All text is on the page, clear of other text and inside its chamber; no two things on the map
 * overlap; each number is on a passage of its chamber; and no passage runs through a chamber. */
void assert_tidy(const struct picture *picture);

#endif
