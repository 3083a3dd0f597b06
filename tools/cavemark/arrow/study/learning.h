/* Learning what a program's phrases mean. Each step is explained in its own file. */
#ifndef CAVEMARK_ARROW_STUDY_LEARNING_H
#define CAVEMARK_ARROW_STUDY_LEARNING_H

#include "cavemark/arrow/study/census.h"
#include "cavemark/arrow/study/moments.h"

/* shots.c. The first finds the odd shots of each probe, and what a shot at nothing does. The second
 * needs the smell, and finds the phrases of a hit. */
void find_odd_shots(struct game_study *study);
void learn_hits(struct game_study *study);

/* So that an early mistake cannot keep itself alive through the smell. */
void forget_hits(struct game_study *study);

/* Whether a tunnel's shots show a wumpus beyond doubt. */
bool shows_wumpus(const struct game_study *study, const struct room_probe *probe, int tunnel);

/* warnings.c */
enum presence { IS_ABSENT, IS_PRESENT, MAY_BE_PRESENT };

/* Fills in what is behind each tunnel of each probe. */
void label_probes(struct game_study *study);

/* Returns whether the danger is beside the probe's room, if its reply is one that owes warnings. */
enum presence presence_of(const struct game_study *study, const struct room_probe *probe,
                          enum danger danger);

void learn_warning_of(struct game_study *study, enum danger danger);

/* Rules out each run of words that was taken for a warning, but that a step back often brings where
 * there was none before. Returns whether there was any. */
bool drop_fickle_warnings(struct game_study *study);

/* way_back.c */
void learn_way_back(struct game_study *study);

/* rides.c. The second needs the bats' warning. */
void find_rides(struct game_study *study);
void drop_unwarned_rides(struct game_study *study);

#endif
