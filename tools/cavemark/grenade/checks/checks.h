/* The functions that the catalogue's tests name. Each play_ is a test's `play`, and each judge_ its
 * `judge`. */
#ifndef CAVEMARK_GRENADE_CHECKS_CHECKS_H
#define CAVEMARK_GRENADE_CHECKS_CHECKS_H

#include "cavemark/grenade/checks/trial.h"

/* start.c */
void play_start(struct trial *trial);

/* report.c */
void judge_entry(struct trial *trial);
void learn_reports(struct trial *trial);
void learn_that_all_is_read(struct trial *trial);
void judge_own_name(struct trial *trial);
void judge_names_beyond(struct trial *trial);
void judge_order(struct trial *trial);
void judge_whole_names(struct trial *trial);

/* commands.c */
void play_resignation(struct trial *trial);
void play_bad_passages(struct trial *trial);
void play_bad_command(struct trial *trial);
void quote_ending(struct trial *trial);

/* own_cave.c */
void play_own_cave(struct trial *trial);

/* warnings.c */
void learn_warning(struct trial *trial);
void play_each_passage(struct trial *trial);
void judge_words(struct trial *trial);
void judge_exact_words(struct trial *trial);
void judge_revisits(struct trial *trial);
void judge_kinds(struct trial *trial);
void judge_lone_warnings(struct trial *trial);
void play_pairs(struct trial *trial);
void judge_warning(struct trial *trial);
bool misses_warning(const struct trial *trial, const struct reply *reply, int kind);

/* Whether the game has had that warning, rightly, after just so many throws. */
bool has_heard(const struct trial *trial, int kind, int throws);
void fail_for_warning(struct trial *trial, const struct reply *reply, int kind);

/* grenades.c */
void judge_first_count(struct trial *trial);
void judge_counts(struct trial *trial);
void judge_spending(struct trial *trial);
void judge_miss(struct trial *trial);
void play_kill(struct trial *trial);
void judge_corpse(struct trial *trial);
void play_running_out(struct trial *trial);
void play_last_grenade(struct trial *trial);

/* bats.c */
void learn_rides(struct trial *trial);
void judge_ride_is_told(struct trial *trial);
void play_return(struct trial *trial);
void play_landings(struct trial *trial);
void play_random_landings(struct trial *trial);
void play_warnings_after_rides(struct trial *trial);
void play_small_cave(struct trial *trial);
void play_rides_after_waking(struct trial *trial);

/* waking.c */
void play_waking(struct trial *trial);
void judge_sleeper(struct trial *trial);
void play_waking_always(struct trial *trial);
void play_one_step(struct trial *trial);
void play_one_blast(struct trial *trial);
void play_waking_by_hazards(struct trial *trial);

/* randomness.c */
void play_random_waking(struct trial *trial);

#endif
