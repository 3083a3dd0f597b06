/* What the plain game, the screen and the web page all know and say about one game. */
#ifndef GAME_CURRENT_GAME_H
#define GAME_CURRENT_GAME_H

#include <cave/play.h>
#include <cave/rules.h>

#include "cave_source.h"
#include "message_sink.h"
#include "record.h"

struct current_game {
    struct cave_play *play;
    const struct cave *cave; /* to be looked at only when the game is over */
    const struct cave_rules_info *rules;
    struct record *record;
    const char *replay_command;
    int level; /* 0 if the game is not a level */
    bool automatic;
};

/* Starts a game in the source's cave, with no record or replay command. The caller frees `play`. */
struct current_game game_in(const struct cave_source *source);

static inline bool is_over(const struct cave_play *play)
{
    return cave_game_phase(cave_play_game(play)) != CAVE_AWAITS_HUNTER;
}

static inline bool shows_names(const struct current_game *current)
{
    return current->rules->has_names && !current->rules->has_numbers;
}

/* A win by --auto does not count. To pass a level is to win it without a guess. */
bool has_won_level(const struct current_game *current);
bool has_passed_level(const struct current_game *current);

static inline bool offers_next_level(const struct current_game *current)
{
    return current->level < CAVE_LEVELS && has_passed_level(current);
}

/* Says which level this is, or nothing if the game is not a level. */
void tell_level(const struct message_sink *sink, const struct current_game *current);

/* Tells the verdict, what it means for a level, and any command that plays the cave again. */
void tell_result(const struct message_sink *sink, const struct current_game *current);

/* What deduction says of the far end of a passage. Where death is certain, doubts are left out. */
struct dangers {
    unsigned certain, doubtful;
};

struct dangers dangers_beyond(struct cave_play *play, int place, int passage);

#endif
