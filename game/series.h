/* Game after game, for as long as the player asks for another. */
#ifndef GAME_SERIES_H
#define GAME_SERIES_H

#include <cave/play.h>
#include <cave/rules.h>

#include "cave_source.h"
#include "record.h"

/* One game, and what a way of playing it needs to know. */
struct round {
    struct cave_play *play;
    const struct cave *cave; /* to be looked at only when the game is over */
    const struct cave_rules_info *rules;
    struct record *record;
    const char *replay_command;
    int level; /* or 0 */
    bool automatic;
};

static inline bool is_over(const struct cave_play *play)
{
    return cave_game_phase(cave_play_game(play)) != CAVE_AWAITS_HUNTER;
}

static inline bool shows_names(const struct round *round)
{
    return round->rules->has_names && !round->rules->has_numbers;
}

/* By a player and not by --auto. To pass a level is to win it without a guess. */
bool has_won_level(const struct round *round);
bool has_passed_level(const struct round *round);

static inline bool offers_next_level(const struct round *round)
{
    return round->level < CAVE_LEVELS && has_passed_level(round);
}

enum sequel { SEQUEL_LEAVE, SEQUEL_SAME_CAVE, SEQUEL_NEW_CAVE, SEQUEL_NEXT_LEVEL, SEQUEL_TROUBLE };

/* A way to play: line by line, or on the screen. It remarks on any trouble. */
struct interface {
    enum sequel (*play)(void *context, const struct round *round);
    void *context;
};

enum exit_status series_play(const struct options *options, struct interface interface);

#endif
