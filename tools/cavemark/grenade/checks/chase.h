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
    int in_game; /* wakings so far in this game */
    bool can_go_on;
    struct waking waking; /* the latest */
};

/* next_waking() wakes the wumpus, in a new game if need be; wake_once_more() does so only in this
 * game; and next_game() starts a game. Each returns false if that can be done no more. */
bool next_waking(struct trial *trial, struct chase *chase);
bool wake_once_more(struct trial *trial, struct chase *chase);
bool next_game(struct trial *trial, struct chase *chase);

/* Throws into b, in a scenario with a wumpus in a, and returns what became of that wumpus. If it is
 * the only one woken and "wake-always" has not passed, a few blasts are tried while it stays. */
struct waking blast_in_b(struct trial *trial);

static inline bool has_moved(const struct waking *waking)
{
    return waking->fate == FATE_MOVED || waking->fate == FATE_CLONED;
}

#endif
