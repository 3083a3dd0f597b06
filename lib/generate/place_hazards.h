/* Putting the hunter and the hazards into a map. It never puts two in one chamber. */
#ifndef GENERATE_PLACE_HAZARDS_H
#define GENERATE_PLACE_HAZARDS_H

#include <stdbool.h>

#include <cave/generate.h>

#include "base/rng.h"
#include "model/walk.h"
#include "solve/prove/judge.h"

struct placer {
    const struct cave_recipe *recipe;
    const struct cave *from; /* whose contents stay where they are, or NULL; it may be smaller */
    struct cave *cave;
    struct walk walk; /* scratch, with paths */
    int *chambers;    /* scratch, with room for every chamber */
    struct rng rng;
};

static inline unsigned fixed_in(const struct placer *placer, int chamber)
{
    return placer->from && chamber < placer->from->size ? cave_contents(placer->from, chamber) : 0;
}

/* Places the hunter and the hazards so that every placing is equally likely. */
void place_at_random(struct placer *placer);

enum lair_choice { LAIRS_ANYWHERE, LAIRS_CLOSE_TOGETHER };

/* Keeps the wumpi apart and a way to each of them clear, so that there is a route. False if the
 * hazards did not fit. */
bool place_around_a_route(struct placer *placer, enum lair_choice choice);

/* Moves hazards whose warnings stopped the hunter in `stall`. */
void move_obstacles(struct placer *placer, const struct stall *stall);

/* Tries moving a random wumpus a few passages, for a cave whose route is missing or of the wrong
 * length. */
void nudge_a_wumpus(struct placer *placer);

/* For a cave that is too easy: makes the wumpus in `lair` harder to pin down. */
void hide_a_wumpus(struct placer *placer, int lair);

#endif
