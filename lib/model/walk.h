/* Breadth-first walks over a cave. Starting again costs only as much as the last walk did. */
#ifndef MODEL_WALK_H
#define MODEL_WALK_H

#include <stdbool.h>
#include <stdint.h>

#include "model/model.h"

struct walk {
    const struct cave *cave;
    int *order; /* the chambers reached, nearest first */
    int count;
    int expanded; /* how many of them have had their passages followed */
    bool *reached;
    int *came_from; /* CAVE_NOWHERE at a start; NULL unless paths were asked for */
};

enum walk_detail { WALK_REACH, WALK_PATHS };

/* Returns false if memory ran out. Either way, walk_free() may follow. */
bool walk_init(struct walk *walk, const struct cave *cave, enum walk_detail detail);
void walk_free(struct walk *walk);

/* Forgets the last walk, and starts one from `chamber`. */
void walk_start(struct walk *walk, int chamber);

/* Adds another start, unless it has been reached. */
void walk_also_from(struct walk *walk, int chamber);

/* The next nearest chamber, or CAVE_NOWHERE at the end. The walk enters no chamber whose byte in
 * `contents` has any of `avoid`. */
int walk_next(struct walk *walk, const uint8_t *contents, unsigned avoid);

/* Walks to the end, and returns the number of chambers reached. */
int walk_finish(struct walk *walk, const uint8_t *contents, unsigned avoid);

/* The moves from the start to a chamber that was reached. Needs WALK_PATHS. */
int walk_distance(const struct walk *walk, int chamber);

#endif
