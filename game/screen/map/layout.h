/* The layout of the map, on an endless plane of cells, made from what the hunter knows.
 *
 * Each place gets a box in one slot of a grid, and keeps it for good, unless the map is compact.
 * Passages are wires that run between doors in the boxes' walls, or stubs that end just outside a
 * door. A wire moves only when a new box needs the ground under it. */
#ifndef GAME_SCREEN_MAP_LAYOUT_H
#define GAME_SCREEN_MAP_LAYOUT_H

#include <limits.h>
#include <stdint.h>
#include <stdlib.h>

#include <cave/play.h>

#include "base/table.h"
#include "screen/map/cells.h"

enum { MAX_WIRE = 160, WARNING_CELLS = 3, NOT_DRAWN = INT_MIN };

struct box {
    bool placed;
    struct cell slot;
    int drawn[CAVE_PASSAGES]; /* what was known to be beyond each passage when it was drawn */
};

struct door {
    struct cell at;
    enum direction out;
};

#define NO_DOOR ((struct door){.out = HEADINGS})

static inline bool door_exists(struct door door)
{
    return door.out != HEADINGS;
}

struct wire_end {
    int place;   /* negative at the loose end of a stub, as in struct cave_place */
    int passage; /* CAVE_NOWHERE if none is known to lead this way */
    struct door door;
};

/* A wire with no steps is drawn as a stub at each end that has a place. */
struct wire {
    struct wire_end ends[2];
    char tag; /* pairs the stubs of a passage that found no way across the map */
    int cost; /* how hard it is to follow, as the router reckons */
    int length;
    uint8_t steps[MAX_WIRE]; /* headings, from the first door to the second */
};

struct map {
    struct cell box_size, pitch;
    struct area view;   /* the part of the plane that is on show */
    struct area extent; /* around all the boxes */
    struct box *boxes;  /* by place */
    int box_count, box_capacity;
    struct table slots; /* the slots that have a box */
    struct wire *wires;
    int wire_count, wire_capacity;
    int here;
};

/* Starts an empty map. Its boxes hold names if `for_names`, or else chalk marks or numbers, and are
 * spaced to suit a view of this size. */
void map_init(struct map *map, bool for_names, struct cell view_size);
void map_free(struct map *map);

void map_resize(struct map *map, struct cell view_size);

/* Resizes the view, and scrolls it as little as will show the whole map, or else the hunter's
 * surroundings. */
void map_follow(struct map *map, struct cell view_size);

/* Scrolls by whole slots, but not off the map. */
void map_pan(struct map *map, enum direction heading);

/* A compact map's boxes are one row high. */
static inline bool is_compact(const struct map *map)
{
    return map->box_size.y == 1;
}

/* Whether some passage found no way across the map, and so is drawn as a pair of tagged stubs. */
bool map_has_tags(const struct map *map);

static inline struct area slot_area(const struct map *map, struct cell slot)
{
    const int left = slot.x * map->pitch.x, top = slot.y * map->pitch.y;
    return (struct area){left, top, left + map->box_size.x, top + map->box_size.y};
}

static inline struct area box_area(const struct map *map, int place)
{
    return slot_area(map, map->boxes[place].slot);
}

static inline int slots_between(struct cell a, struct cell b)
{
    return abs(a.x - b.x) + abs(a.y - b.y);
}

static inline bool slot_is_taken(const struct map *map, struct cell slot)
{
    return table_find(&map->slots, &slot, sizeof slot) >= 0;
}

/* Returns the end of a wire at `place` with this passage, and with `far` at its other end unless
 * `far` is NOT_DRAWN. It sets *wire to that wire. Returns NULL if there is none. */
struct wire_end *find_wire_end(const struct map *map, int place, int passage, int far,
                               struct wire **wire);

/* Whether any step of the wire lands in `area`. A stub has no steps, so it never does. */
bool wire_enters(const struct wire *wire, struct area area);

#endif
