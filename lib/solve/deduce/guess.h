/* The best guess, for when nothing is proven safe. The chances are estimates: the hunter does not
 * know how many pits, bats or chambers there are.
 *
 * Each hazard not ruled out starts at fixed odds, and each warning raises the odds of the places
 * that could explain it. Every move or shot in reach then costs its risk of losing, adjusted for
 * what it may waste or reveal, and the cheapest is chosen. */
#ifndef SOLVE_DEDUCE_GUESS_H
#define SOLVE_DEDUCE_GUESS_H

#include <stdbool.h>

#include "solve/deduce/plan.h"

/* Scratch space: the caller supplies one for each place. */
struct belief {
    double odds[HAZARD_KINDS];   /* for each hazard, against its absence */
    double blame[CAVE_PASSAGES]; /* the factor by which a warning here raises a neighbour's odds */
};

enum gamble {
    GAMBLE_ON_BATS, /* there may be bats, and the only danger is where they drop the hunter */
    GAMBLE_RIDE,    /* there are bats, and they may lead somewhere new */
    GAMBLE_STEP,    /* there may be a pit or a wumpus */
    GAMBLE_PROBE,   /* a shot at a suspect, with one to spare */
    GAMBLE_SHOT,    /* a shot at a suspect, where a miss loses */
    GAMBLE_BLAST,   /* a throw at a wumpus, which may send another this way */
    GAMBLE_FLUSH    /* a throw at no wumpus, to wake one that is out of reach */
};

struct guess {
    struct plan plan;
    enum gamble gamble;
    double risk;
    bool forgoes_ride; /* a harmless ride is in reach, but too many have shown nothing new */
};

/* Fills in the beliefs, which risk_of() and plan_guess() need. */
void estimate_hazards(const struct knowledge *known, struct belief *beliefs);

/* The chance that the last command of a plan loses the game. */
double risk_of(const struct knowledge *known, const struct belief *beliefs,
               const struct plan *plan);

/* Whether a shot at `target` is sure neither to hit a wumpus nor to drive one out. False for
 * NO_PLACE. */
bool is_wasted_on(const struct knowledge *known, int target);

/* Whether so many rides in a row have shown nothing new that advice tries no more. */
bool has_ridden_enough(const struct knowledge *known);

/* Picks the best gamble, once plan_safe_step() has failed. False if there is nothing to try, and
 * then only `forgoes_ride` is filled in. */
bool plan_guess(const struct knowledge *known, const struct belief *beliefs, struct guess *guess);

#endif
