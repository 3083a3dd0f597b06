/* The line of each passage, and the places of the discs that hold the numbers at its ends. Lengths
 * are in a chamber's radii. */
#ifndef CAVEDOT_MAP_EDGE_PATHS_H
#define CAVEDOT_MAP_EDGE_PATHS_H

#include "cavedot/view/page_facts.h"
#include "layout/curve.h"
#include "layout/layout.h"

#define ARROW_LENGTH 0.34

/* The far end of an unwalked passage, in a quiz, has a number that the hunter does not know. A stub
 * is a passage that leads nowhere. */
enum path_kind { PATH_TWO_WAY, PATH_UNWALKED, PATH_ONE_WAY, PATH_LOOP, PATH_STUB };

struct path_end {
    int chamber; /* CAVE_NOWHERE at the far end of a stub */
    int passage; /* CAVE_NOWHERE at an end with no number */
};

struct edge_path {
    enum path_kind kind;
    struct path_end ends[2];
    struct curve line; /* from outline to outline, or to the back of the arrowhead */
    struct point tip;  /* of the arrowhead, or the centre of a stub's end */
};

static inline bool has_arrowhead(const struct edge_path *path)
{
    return path->kind == PATH_ONE_WAY || path->kind == PATH_LOOP;
}

struct disc {
    bool placed;
    struct point at;
};

struct edge_paths {
    struct edge_path *all;
    int count;
    struct disc (*discs)[CAVE_PASSAGES]; /* by chamber */
};

struct edge_paths lay_edge_paths(const struct page_facts *facts, const struct layout *layout);
void edge_paths_free(struct edge_paths *paths);

#endif
