/* A game, and beside it what its hunter knows: the only place where the two meet. */
#ifndef SOLVE_PROVE_PLAYOUT_H
#define SOLVE_PROVE_PLAYOUT_H

#include <stdbool.h>

#include <cave/solve.h>

#include "rules/game.h"
#include "solve/deduce/plan.h"

struct playout {
    struct cave_game *game;
    struct knowledge known;
    long commands;    /* given while has_met_chance was false */
    struct turn turn; /* the one being played */
    bool has_met_chance, has_stalled;
};

/* The rules must give chambers names, and the cave must be valid. Starting and cloning return false
 * if memory ran out, and playout_free() must follow either way. */
bool playout_start(struct playout *playout, const struct cave *cave, enum cave_rules rules,
                   enum cave_grade level);
bool playout_clone(struct playout *clone, const struct playout *playout);
void playout_free(struct playout *playout);

/* These give the real rules one command, a plan's commands, or an outcome of chance. The game may
 * then await chance. A plan must come from the last search. */
void playout_turn(struct playout *playout, struct turn turn);
void playout_follow(struct playout *playout, const struct plan *plan);
void playout_choose(struct playout *playout, int option);

/* Tells the hunter the outcome, once the game awaits them again. False if memory ran out. */
bool playout_learn(struct playout *playout);

#endif
