/* The inside of a play: the game, the dice, and what the hunter has been told. */
#ifndef PLAY_SESSION_H
#define PLAY_SESSION_H

#include "base/rng.h"
#include "play/journal.h"
#include "play/messages.h"
#include "play/wording.h"
#include "rules/game.h"
#include "rules/typed_command.h"
#include "solve/explain/adviser.h"

struct cave_play {
    enum cave_rules rules;
    bool chalk, lantern, out_of_memory;
    struct cave_game *game;
    struct rng dice;
    int turns, hints;
    struct table kills; /* the chambers where wumpi died */
    struct messages said;
    const struct front_end *front_end; /* or NULL */

    struct turn last;    /* in the journal's labels; a turn that ends the game shows nothing new */
    bool is_first_visit; /* the last turn led somewhere new */
    struct table marks;  /* numbers the chalked chambers */
    struct journal journal; /* empty if the hunter cannot tell chambers apart */
    int *chambers;          /* by label: the chamber that it last stood for */
    int chamber_capacity;

    struct sighting entry;
    struct adviser *adviser;  /* NULL until advice is wanted */
    const char *no_deduction; /* why there can be no adviser, once that is known */
    struct turn *backlog;     /* what the adviser has yet to hear */
    int unheard, backlog_capacity;

    struct command_text spelt; /* these three are what the caller was last handed */
    struct cave_advice advice;
    struct cave_place place;
};

/* Plays a turn, whose flight is in chambers, to its end, chance included, and says each event.
 * False if that changed nothing. */
bool play_turn(struct cave_play *play, struct turn turn);

/* What the journal calls a chamber, or UNLABELLED. */
int label_of_chamber(const struct cave_play *play, int chamber);

static inline bool is_over(const struct cave_play *play)
{
    return play->game->phase != CAVE_AWAITS_HUNTER;
}

static inline bool keeps_journal(const struct cave_play *play)
{
    return play->game->rules->info.has_names || play->chalk;
}

/* Returns `status`, or CAVE_NO_MEMORY if memory has run out at any point in the play. */
static inline enum cave_status unless_failed(const struct cave_play *play, enum cave_status status)
{
    return play->out_of_memory || play->said.failed ? CAVE_NO_MEMORY : status;
}

#endif
