/* A game, and beside it what its hunter knows: the only place where the two meet. */
#ifndef SOLVE_HUNT_H
#define SOLVE_HUNT_H

#include <stdbool.h>

#include <cave/solve.h>

#include "rules/game.h"
#include "solve/plan.h"

struct hunt {
    struct cave_game *game;
    struct knowledge known;
    struct turn turn; /* the one being played */
    long commands;    /* given while has_met_chance was false */
    bool has_met_chance, has_stalled;
};

/* A grenade game in a valid cave. Each returns false if memory ran out, and hunt_free() must
 * follow either way. */
bool hunt_start(struct hunt *hunt, const struct cave *cave, enum cave_grade level);
bool hunt_clone(struct hunt *clone, const struct hunt *hunt);
void hunt_free(struct hunt *hunt);

/* Gives the plan's commands to the real rules. The game may then await chance. */
void hunt_follow(struct hunt *hunt, const struct plan *plan);
void hunt_choose(struct hunt *hunt, int option);

/* Tells the hunter the outcome, once the game awaits them again. False if memory ran out. */
bool hunt_learn(struct hunt *hunt);

#endif
