/* Looking for a cave of one difficulty, within a fixed amount of work. */
#ifndef GENERATE_SEARCH_H
#define GENERATE_SEARCH_H

#include "generate/recipe.h"
#include "model/model.h"

/* Both ends are 0 until something has been measured. */
struct measured_range {
    int least, most;
};

/* What a search came across, to tell someone whose request could not be met. */
struct near_misses {
    unsigned grades; /* a bit for each enum cave_grade */
    struct measured_range moves, steps;
    bool has_route;
};

/* A HASTY search for a fair cave gives up sooner. It is used when something less would do. */
enum patience { HASTY, PATIENT };

/* Digs `cave`, which has the recipe's size, and places its contents, until it meets the recipe.
 * That must be settled, with a difficulty other than the usual one. CAVE_GAVE_UP if the work runs
 * out first. */
enum cave_status search_for_cave(struct cave *cave, const struct cave_generator *generator,
                                 const char *seed, enum patience patience,
                                 struct near_misses *seen);

#endif
