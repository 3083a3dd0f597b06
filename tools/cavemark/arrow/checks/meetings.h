/* The probes that found the wumpus, for the tests of what it and the arrow then do. */
#ifndef CAVEMARK_ARROW_CHECKS_MEETINGS_H
#define CAVEMARK_ARROW_CHECKS_MEETINGS_H

#include "cavemark/arrow/checks/judge.h"
#include "cavemark/arrow/study/survey.h"

#define NO_WUMPUS_FOUND "no shot was seen to find the wumpus"

struct meeting {
    const struct room_probe *probe;
    int tunnel; /* to the wumpus */
    const struct moment *shot, *walk;
};

/* Goes through them, one for each cave. */
#define FOR_EACH_MEETING(one, study)                                 \
    for (struct meeting(one) = next_meeting(study, -1); (one).probe; \
         (one) = next_meeting(study, (one).probe->at->game->cave))

/* Returns one in the first cave after that one which has any. Its probe is NULL if none has. */
struct meeting next_meeting(const struct game_study *study, int cave);

/* Judges one side of an even chance: that a shot at the wumpus, or else a move into its room,
 * `ends` the game or does not. `expected` is that outcome in words. */
enum verdict judge_even_chance(struct judge *judge, bool shoots, bool ends, const char *expected);

#endif
