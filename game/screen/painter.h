/* What paint_map.c and paint_place.c share. */
#ifndef GAME_SCREEN_PAINTER_H
#define GAME_SCREEN_PAINTER_H

#include "play_again.h"
#include "screen/canvas.h"
#include "screen/map/layout.h"
#include "screen/pencil.h"

enum { CHOICES = 26 };

/* What is shown on top of the map. */
struct overlay {
    bool dangers;
    struct pencil pencil;
    bool is_choosing;
    int choices[CHOICES]; /* while choosing, the place for each key a to z, or CAVE_NOWHERE */
};

struct painter {
    struct canvas canvas;
    const struct map *map;
    const struct current_game *current;
    const struct overlay *overlay;
    int hunter; /* a place, or CAVE_NOWHERE after a death in an unmarked cave */
};

/* What the map says is in a chamber. */
struct contents {
    unsigned certain, doubtful, pencilled;
    bool is_safe, had_kill;
};

static inline const struct cave_place *known(const struct painter *painter, int place)
{
    return cave_play_place(painter->current->play, place);
}

#endif
