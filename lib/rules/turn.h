/* All that a hunter is told in one turn. Deduction is handed this, and never the cave. */
#ifndef RULES_TURN_H
#define RULES_TURN_H

#include <stdbool.h>

#include "rules/flight.h"

/* A label stands for a chamber's name, number or chalk mark. Labels can be told apart, and no more.
 */
enum { UNLABELLED = -1 };

struct sighting {
    int here;
    int beyond[CAVE_PASSAGES]; /* UNLABELLED without names or a lantern */
    int way_back;              /* as cave_game_way_back() */
    unsigned warnings;
};

struct turn {
    struct cave_command command; /* as it was given, but see `flight` */
    struct flight flight; /* a shot's way in a game that goes by numbers, in place of `passage` */
    unsigned events;      /* one bit for each kind of event that happened */
    struct sighting sighting; /* once chance has had its say */
};

/* The command that plays a turn from the chamber `from`. Any flight must follow passages. */
struct cave_command command_for_turn(const struct turn *turn, const struct cave *cave, int from);

/* Gives the game the turn's command. The turn's flight must be in chambers, not labels. */
void turn_begin(const struct turn *turn, struct cave_game *game);

/* What the hunter senses now, with chamber indices for labels. */
struct sighting sighting_of(const struct cave_game *game, bool has_lantern);

/* Adds the events of the game's last command or choice. */
void turn_add_events(struct turn *turn, const struct cave_game *game);

static inline bool turn_has(const struct turn *turn, enum cave_event event)
{
    return turn->events >> event & 1U;
}

#endif
