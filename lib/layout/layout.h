/* Where a map's chambers go. Lengths are in chamber radii, and the same map always gets the same
 * places, whatever its names and hazards are. */
#ifndef LAYOUT_LAYOUT_H
#define LAYOUT_LAYOUT_H

#include <stdbool.h>

#include <cave/cave.h>

#include "layout/geometry.h"

/* The least distance from a chamber's centre to the next, with room for two passage numbers in
 * between, and the least to a passage that is not its own. */
#define LAYOUT_SPACING 3.2
#define LAYOUT_CLEARANCE 1.45

/* The least angle between two passages from a chamber, so that their numbers do not touch. */
#define LAYOUT_ANGLE (FULL_TURN / 18)

/* The height over the width of what is left of an A4 page between a heading and a legend. */
#define LAYOUT_PAGE_ASPECT 1.22

/* layout_arrange() takes quadratic time, and gains little on a layout_size() larger than this. */
enum { LAYOUT_MAX_SIZE = 400 };

struct link {
    int a, b;
};

/* A spot is a point to be placed. The first spots are the chambers. Each self-loop and each passage
 * to nowhere has one more, which keeps room for it. Two spots have one link, however many passages
 * join them. */
struct layout {
    int spots, link_count;
    struct point *at;
    struct link *links;
    int (*far_spot)[CAVE_PASSAGES]; /* by chamber; CAVE_NOWHERE for one that has no row */
    int *first_neighbour;           /* by spot, and one past the last: an index in `neighbours` */
    int *neighbours;

    /* NULL for the best arrangement. The caller may set it, to get one of many that are nearly as
     * good and lie every way up. */
    const char *seed;
};

/* A layout with every spot at the origin, or NULL if memory ran out. */
struct layout *layout_new(const struct cave *cave);
void layout_free(struct layout *layout);

/* Measures the work of arranging a layout. For a valid cave it is the number of chambers, and a
 * faulty one's extra spots or links make it larger. */
int layout_size(const struct layout *layout);

/* Places the spots with few crossings and full spacing and clearance, in a frame about `aspect`
 * times as high as it is wide, with the chamber `top` in its upper half. False if memory ran out.
 */
bool layout_arrange(struct layout *layout, double aspect, int top);

/* Gives full spacing to spots that something else has placed: it enlarges a cramped map, and then
 * moves only the spots that still clash. False if memory ran out. */
bool layout_separate(struct layout *layout);

struct bounds layout_bounds(const struct layout *layout);
void layout_scale(struct layout *layout, double factor);

/* Moves and stretches the spots so that their bounds run from the origin to `corner`. */
void layout_stretch(struct layout *layout, struct point corner);

bool layout_has_link(const struct layout *layout, int a, int b);

/* These two take quadratic time. The room is the factor by which chambers could grow, or must
 * shrink, for spacing and clearance to be just met. */
int layout_crossings(const struct layout *layout);
double layout_room(const struct layout *layout);

/* The least angle between two links of a spot. */
double layout_sharpest(const struct layout *layout);

#endif
