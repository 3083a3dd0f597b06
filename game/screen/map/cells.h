/* Character cells, and rectangles of them. x grows to the right and y downward. */
#ifndef SCREEN_MAP_CELLS_H
#define SCREEN_MAP_CELLS_H

#include <stdbool.h>

#include "base/array.h"

struct cell {
    int x, y;
};

/* A rectangle of cells. `right` and `bottom` are just outside it. */
struct area {
    int left, top, right, bottom;
};

enum direction { NORTH, EAST, SOUTH, WEST, HEADINGS };

static inline enum direction reverse_of(enum direction heading)
{
    return (enum direction)((heading + 2) % HEADINGS);
}

static inline bool is_upright(enum direction heading)
{
    return heading == NORTH || heading == SOUTH;
}

static inline struct cell step_from(struct cell from, enum direction heading)
{
    return (struct cell){from.x + (heading == EAST) - (heading == WEST),
                         from.y + (heading == SOUTH) - (heading == NORTH)};
}

static inline bool same_cell(struct cell a, struct cell b)
{
    return a.x == b.x && a.y == b.y;
}

static inline int width_of(struct area area)
{
    return area.right - area.left;
}

static inline int height_of(struct area area)
{
    return area.bottom - area.top;
}

static inline bool area_holds(struct area area, struct cell cell)
{
    return cell.x >= area.left && cell.x < area.right && cell.y >= area.top && cell.y < area.bottom;
}

static inline bool areas_meet(struct area a, struct area b)
{
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

static inline struct area area_around_both(struct area a, struct area b)
{
    return (struct area){min_int(a.left, b.left), min_int(a.top, b.top), max_int(a.right, b.right),
                         max_int(a.bottom, b.bottom)};
}

static inline struct area area_in_both(struct area a, struct area b)
{
    return (struct area){max_int(a.left, b.left), max_int(a.top, b.top), min_int(a.right, b.right),
                         min_int(a.bottom, b.bottom)};
}

static inline struct area area_grown(struct area area, int x, int y)
{
    return (struct area){area.left - x, area.top - y, area.right + x, area.bottom + y};
}

static inline struct area area_moved(struct area area, int x, int y)
{
    return (struct area){area.left + x, area.top + y, area.right + x, area.bottom + y};
}

#endif
