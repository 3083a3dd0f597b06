/* Where a new box goes. */
#ifndef GAME_SCREEN_SITING_H
#define GAME_SCREEN_SITING_H

#include "chart.h"

struct wishes {
    int neighbours[CAVE_PASSAGES]; /* placed boxes that it will be wired to */
    int count;
    struct door door; /* where the first of them already shows the tunnel, or NO_DOOR */
};

/* A free slot. */
struct point choose_slot(const struct chart *chart, const struct wishes *wishes);

#endif
