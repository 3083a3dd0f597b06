/* Waking one wumpus again and again, since a program that is seeded by the time does the same in
 * each new game. The test's second scenario, if it has one, is for all games but the first. */
#ifndef CAVEMARK_GRENADE_CHECKS_CHASE_H
#define CAVEMARK_GRENADE_CHECKS_CHASE_H

#include "cavemark/grenade/checks/trial.h"
#include "cavemark/grenade/play/tracking.h"

#define TOO_FEW "another fault hid where the woken wumpi went"

/* All zeros is a chase that has not begun. */
struct chase {
    int games, lair;
    int in_game; /* wakings */
    bool can_go_on;
    struct waking waking; /* the latest */
};

/* Each returns false if there can be no more: in any game, in this game, and of games. */
bool next_waking(struct trial *trial, struct chase *chase);
bool wake_once_more(struct trial *trial, struct chase *chase);
bool next_game(struct trial *trial, struct chase *chase);

/* For a scenario with a wumpus in a. If it is the only one woken and is known to sleep through some
 * blasts, it gets a few. */
struct waking blast_in_b(struct trial *trial);

static inline bool has_moved(const struct waking *waking)
{
    return waking->fate == FATE_MOVED || waking->fate == FATE_CLONED;
}

#endif
