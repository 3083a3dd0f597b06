/* One game in progress: the rules, the dice, and what the hunter has been told. */
#ifndef GAME_CHASE_H
#define GAME_CHASE_H

#include <stdbool.h>

#include <cave/game.h>

#include "base/rng.h"
#include "counsel.h"
#include "journal.h"
#include "voice.h"

struct chase {
    const struct cave *cave;
    enum cave_rules rules;
    bool chalk;
    struct cave_game *game;
    struct rng dice;
    int turns;
    struct turn last;   /* in the journal's labels; a turn that ends the game shows nothing new */
    bool newly_marked;  /* the last turn chalked a wall */
    struct table marks; /* numbers the chalked caves */
    struct journal journal; /* empty if the hunter cannot tell caves apart */
    int *chambers;          /* the last behind each label, for when the cave is revealed */
    int chamber_capacity;
    struct counsel counsel;
};

/* `cave` must be playable, and must outlive the chase. */
struct chase *chase_new(const struct cave *cave, enum cave_rules rules, bool chalk,
                        const char *seed);
void chase_free(struct chase *chase);

/* Plays one command to its end, chance included, and tells each event as it happens. False if that
 * changed nothing. */
bool chase_play(struct chase *chase, struct cave_command command, const struct voice *voice);

/* What the journal calls a chamber, or UNLABELLED. Only for a game that is over. */
int chase_label_of(const struct chase *chase, int chamber);

static inline bool chase_is_over(const struct chase *chase)
{
    return cave_game_phase(chase->game) != CAVE_AWAITS_HUNTER;
}

static inline bool chase_keeps_journal(const struct chase *chase)
{
    return chase->rules == CAVE_RULES_GRENADE || chase->chalk;
}

#endif
