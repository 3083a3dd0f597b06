/* The functions that judge the arrow tests. */
#ifndef CAVEMARK_ARROW_CHECKS_CHECKS_H
#define CAVEMARK_ARROW_CHECKS_CHECKS_H

#include "cavemark/arrow/checks/judge.h"

typedef enum verdict check_fn(struct judge *judge);

/* commands.c */
check_fn check_start, check_move, check_fire, check_tunnels, check_random_game, check_quit;

/* telling.c */
check_fn check_rules, check_no_crash, check_no_room_number, check_events_told;

/* cave.c */
check_fn check_two_way, check_way_back, check_one_cave, check_random_map, check_random_start;

/* warnings.c */
check_fn check_warning, check_warning_kinds;

/* dangers.c */
check_fn check_pit, check_bats_carry, check_bats_random;

/* wumpus.c */
check_fn check_wumpus_eats, check_wumpus_flees, check_wumpus_stays, check_wumpus_moves,
    check_flees_away;

/* shots.c */
check_fn check_aim, check_shot_kills, check_shot_scares, check_arrow_lost, check_arrow_returns;

/* Returns how many tunnels further round than its number a shot goes, which should be 0. */
int find_misaim(const struct game_study *study);

#endif
