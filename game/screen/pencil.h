/* The player's own marks on the map. The game never looks at them. */
#ifndef GAME_SCREEN_PENCIL_H
#define GAME_SCREEN_PENCIL_H

#include <cave/cave.h>

/* A mark is a set of hazards, or PENCIL_SAFE, or 0 for none. */
enum { PENCIL_SAFE = CAVE_HUNTER };

/* A place, or with chalk the unknown far end of one of its passages. */
struct spot {
    int place;
    int passage; /* CAVE_NOWHERE for the place itself */
};

/* All zeros has no marks. */
struct pencil {
    unsigned char (*marks)[1 + CAVE_PASSAGES];
    int count, capacity;
};

void pencil_free(struct pencil *pencil);
unsigned pencil_mark(const struct pencil *pencil, struct spot spot);

/* Adds one mark, or takes it away if it is there. Safe and a hazard replace each other, and a
 * `mark` of 0 rubs out all the spot's marks. */
void pencil_toggle(struct pencil *pencil, struct spot spot, unsigned mark);

#endif
