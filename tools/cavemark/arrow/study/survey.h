/* Choosing the games from which a program's words are learnt.
 *
 * It starts with a walk in each of some caves. Each round then probes the moments that would teach
 * most, and learns everything afresh, until nothing is left in doubt. */
#ifndef CAVEMARK_ARROW_STUDY_SURVEY_H
#define CAVEMARK_ARROW_STUDY_SURVEY_H

#include "cavemark/arrow/study/study.h"

/* Only a worker may call this, since the study is freed only when the process ends. */
struct game_study *survey_program(struct marking *marking, const struct test_workers *workers);

/* Returns the probe at the first smell in a cave's walk, if it found the wumpus; or NULL. What
 * happens next played no part in choosing these, so they are a fair sample of the program's chance.
 */
const struct room_probe *fair_meeting(struct game_study *study, int cave);

/* Plays a probe at once, and reads it by what has been learnt. */
const struct room_probe *probe_now(struct game_study *study, const struct moment *moment);

/* Probes the first smell in one more cave, for a test that wants more evidence. False if there are
 * no more caves. */
bool survey_further(struct game_study *study);

/* How often each of two outcomes came up in the fair sample */
struct toss_count {
    int ended, went_on;
};

/* Counts the shots at the wumpus, or the moves into its room where no pit may be under it. */
struct toss_count toss_shots(struct game_study *study);
struct toss_count toss_walks(struct game_study *study);

/* Whether a fair coin would give so few of so many less than once in 50 million times. A survey
 * looks at each count about ten times. */
bool is_too_few(int few, int tosses);

#endif
