/* Waking a wumpus, and finding out by its smell what became of it. */
#ifndef CAVEMARK_GRENADE_PLAY_TRACKING_H
#define CAVEMARK_GRENADE_PLAY_TRACKING_H

#include "cavemark/grenade/play/hunt.h"

enum fate {
    FATE_MOVED, /* as the rules allow */
    FATE_STAYED,
    FATE_VANISHED,
    FATE_CLONED,
    FATE_STRAYED, /* it did something else that the rules forbid */
    FATE_UNKNOWN
};

/* What became of the wumpus that broke the rules, or else of the first that was woken. */
struct waking {
    enum fate fate;
    int blast, lair;
    int refuge;       /* where it went, if it moved or was cloned */
    chamber_set free; /* where it could have gone */
};

/* Throws into `target`, beside one or two wumpi, and returns what the smells show of them. The hunt
 * can go on if they moved or stayed. */
struct waking wake_and_track(struct hunt *hunt, int target);

/* Walks to where a throw can wake the wumpus in `lair` and no other, with no risk to the hunter.
 * Returns the chamber to throw into, or CAVE_NOWHERE. */
int stalk(struct hunt *hunt, int lair);

int wumpi_beside(const struct cave_game *game, int chamber);

/* For a failure's evidence: what the rules ask of the waking, and what was found. */
struct sentence expected_of(const struct hunt *hunt, const struct waking *waking);
struct sentence seen_of(const struct hunt *hunt, const struct waking *waking);

#endif
