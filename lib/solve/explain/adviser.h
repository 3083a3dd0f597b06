/* A companion who hears all that the hunter is told, and nothing else: hints, --auto and the
 * verdict. Its reasoning holds in a valid cave whose chambers have distinct labels, which in a
 * game without names takes chalk. */
#ifndef SOLVE_EXPLAIN_ADVISER_H
#define SOLVE_EXPLAIN_ADVISER_H

#include "solve/explain/reasons.h"

struct advice {
    struct turn turn; /* its command, and its flight in labels */
    bool proven;
    struct guess guess; /* if the advice is proven, only the plan is filled in */
};

struct adviser {
    struct knowledge known;
    struct namer namer;
    struct belief *beliefs; /* kept as large as the knowledge, so that advice cannot fail */
    int belief_capacity;
    int turns;                /* how many have been judged */
    int first_guess, guesses; /* the turn of the first guess, from 1, or 0; and how many */
    int first_waste;          /* the turn of the first shot that is_wasted_on(), or 0 */
    bool has_risked_bats;     /* in a game where a ride is harmless, and so is no guess */
};

/* NULL if memory ran out. */
struct adviser *adviser_new(enum cave_rules rules, int wumpi, const struct sighting *entry,
                            struct namer namer);
void adviser_free(struct adviser *adviser);

/* Call after each turn that leaves the game going. False if memory ran out. */
bool adviser_learn(struct adviser *adviser, const struct turn *turn);

/* Counts a turn, and any guess in it. Call in place of adviser_learn() after the winning turn. */
void adviser_judge(struct adviser *adviser, const struct turn *turn);

/* Returns the next turn to take. Asking changes no later advice, and following the advice always
 * ends the game, if only by resigning. */
struct advice adviser_advise(struct adviser *adviser);

/* The reason for the advice just given, as sentences with no line end. */
void adviser_write_reason(const struct adviser *adviser, const struct advice *advice, FILE *out);

/* The place beyond a passage of a chamber where the hunter has stood. */
static inline int place_beyond(const struct adviser *adviser, int label, int passage)
{
    const struct knowledge *known = &adviser->known;
    return known->places[known->place_of[label]].next[passage];
}

#endif
