/* Looking for a cave of one difficulty, within a fixed amount of work. */
#ifndef GENERATE_SEARCH_H
#define GENERATE_SEARCH_H

#include "generate/recipe.h"
#include "model/model.h"

/* The nearest lengths on each side of a range that was asked for; 0 where there was none. */
struct nearest {
    int below, above;
};

/* What a search came across, to tell someone whose request could not be met. A cave is held to the
 * grade, the route and the steps in that order, and each field tells only of the caves that met
 * the conditions before it. */
struct near_misses {
    int caves;
    unsigned grades; /* a bit for each enum cave_grade */
    bool has_grade, has_route;
    struct nearest moves;
    bool has_moves;
    struct nearest steps;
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
