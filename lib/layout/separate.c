/* Parting chambers that overlap. Each in turn keeps its place if that is free, and otherwise takes
 * the first free place on a spiral around it. */
#include "layout/layout.h"

#include "base/table.h"

/* A cell of the grid is so small that it never holds two spots, and so large that a clash is at
 * most two cells away. */
#define CELL (LAYOUT_SPACING / 1.5)
#define GOLDEN_ANGLE 2.399963229728653

enum {
    LEAST_AREA = 26,  /* for each spot: with less, spirals would be long and the map's form lost */
    WIDEST_MAP = 700, /* the widest that a map is made for the sake of longer links */
    NEAR_CELLS = 25
};

struct grid_square {
    long x, y;
};

static struct grid_square cell_of(struct point p)
{
    return (struct grid_square){lround(p.x / CELL), lround(p.y / CELL)};
}

/* `taken` numbers cells as they are added, so a cell's number is that of its spot. */
static bool is_free(const struct layout *layout, const struct table *taken, struct point p)
{
    const struct grid_square home = cell_of(p);
    for (int tried = 0; tried < NEAR_CELLS; tried++) {
        const int i = (tried + NEAR_CELLS / 2) % NEAR_CELLS; /* a clash is likeliest at home */
        const struct grid_square cell = {home.x + i % 5 - 2, home.y + i / 5 - 2};
        const int spot = table_find(taken, &cell, sizeof cell);
        if (spot >= 0 && distance(layout->at[spot], p) < LAYOUT_SPACING)
            return false;
    }
    return true;
}

/* Graphviz's engines each have a scale of their own. */
static void enlarge_if_cramped(struct layout *layout)
{
    const struct point size = size_of(layout_bounds(layout));
    const double side = greater(size.x, size.y);
    double length = 0;
    for (int i = 0; i < layout->link_count; i++)
        length += distance(layout->at[layout->links[i].a], layout->at[layout->links[i].b]);
    if (length == 0)
        return;
    const double for_area = sqrt(LEAST_AREA * layout->spots) / side;
    const double for_links = 1.5 * LAYOUT_SPACING * layout->link_count / length;
    layout_scale(layout,
                 greater(greater(for_area, lesser(for_links, (double)WIDEST_MAP / side)), 1));
}

bool layout_separate(struct layout *layout)
{
    enlarge_if_cramped(layout);
    struct table taken = {0};
    bool done = true;
    for (int spot = 0; done && spot < layout->spots; spot++) {
        struct point p = layout->at[spot];
        for (int step = 1; !is_free(layout, &taken, p); step++)
            p = plus(layout->at[spot],
                     polar(0.75 * LAYOUT_SPACING * sqrt(step), step * GOLDEN_ANGLE));
        layout->at[spot] = p;
        const struct grid_square cell = cell_of(p);
        done = table_add(&taken, &cell, sizeof cell) >= 0;
    }
    table_free(&taken);
    return done;
}
