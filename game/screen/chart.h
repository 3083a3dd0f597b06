/* The layout of the map, on an endless plane of cells, made from the journal alone.
 *
 * Each place gets a box in one slot of a grid, and keeps it for good. Passages are wires that run
 * between doors in the boxes' walls. A wire moves only when a new box needs the ground under it. */
#ifndef GAME_SCREEN_CHART_H
#define GAME_SCREEN_CHART_H

#include <stdint.h>

#include "../journal.h"
#include "plane.h"

enum { MAX_WIRE = 160, WARNING_CELLS = 3 };

struct box {
    bool placed;
    struct point slot;
    int drawn[CAVE_PASSAGES]; /* what the journal had beyond each passage when it was drawn */
};

struct door {
    struct point at;
    enum heading out;
};

struct wire_end {
    int place;   /* negative at the loose end of a stub, as in the journal */
    int passage; /* CAVE_NOWHERE if none is known to lead this way */
    struct door door;
};

/* With no steps it is drawn as a stub at each end that has a place. */
struct wire {
    struct wire_end ends[2];
    char tag; /* pairs the stubs of a passage that found no way across the map */
    int length;
    uint8_t steps[MAX_WIRE]; /* headings, from the first door to the second */
};

struct chart {
    struct point box_size, pitch;
    struct area view;   /* the part of the plane that is on show */
    struct area extent; /* around all the boxes */
    struct box *boxes;  /* by label */
    int box_count, box_capacity;
    struct table slots; /* those taken */
    struct wire *wires;
    int wire_count, wire_capacity;
    int here;
};

/* Boxes hold a name or a chalk mark, and are spaced to suit a view of this size. */
void chart_init(struct chart *chart, bool for_names, struct point view_size);
void chart_free(struct chart *chart);

/* Draws what is new in the journal. Call at the start, and after each turn. */
void chart_update(struct chart *chart, const struct journal *journal);

void chart_resize(struct chart *chart, struct point view_size);

/* Resizes the view, and scrolls it as little as will show the whole map, or else the hunter's
 * surroundings. */
void chart_follow(struct chart *chart, struct point view_size);

/* Scrolls by whole slots, but not off the map. */
void chart_pan(struct chart *chart, enum heading heading);

static inline struct area slot_area(const struct chart *chart, struct point slot)
{
    const int left = slot.x * chart->pitch.x, top = slot.y * chart->pitch.y;
    return (struct area){left, top, left + chart->box_size.x, top + chart->box_size.y};
}

static inline struct area box_area(const struct chart *chart, int place)
{
    return slot_area(chart, chart->boxes[place].slot);
}

static inline bool slot_is_taken(const struct chart *chart, struct point slot)
{
    return table_find(&chart->slots, &slot, sizeof slot) >= 0;
}

/* Whether the wire, or a stub of it, has a cell in `area`. */
bool wire_enters(const struct wire *wire, struct area area);

#endif
