/* Routes, odds, grades and keys. Each function gives CAVE_UNSUITABLE unless the cave is valid under
 * the rules. Their limits are counted in work, not time, so every answer repeats. */
#ifndef CAVE_SOLVE_H
#define CAVE_SOLVE_H

#include <stdio.h>

#include <cave/cave.h>
#include <cave/game.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { CAVE_MAX_HARD = 40 /* chambers: no larger cave is graded hard */ };

struct cave_route {
    int length; /* 0 if the cave has no route */
    struct cave_command *commands;
};

enum cave_grade {
    CAVE_GRADE_EASY,
    CAVE_GRADE_MEDIUM,
    CAVE_GRADE_HARD,
    CAVE_GRADE_LUCK,
    CAVE_GRADE_HOPELESS,
    CAVE_GRADE_UNKNOWN
};

/* Commands that win with no chance in them, the fewest possible for up to 8 wumpi. Under the arrow
 * rules they end with the first shot at the nearest wumpus, and under the classic rules each kill
 * is the soonest that can be had. On failure the route is empty. */
enum cave_status cave_find_route(const struct cave *cave, enum cave_rules rules,
                                 struct cave_route *route);

/* Frees the commands, and leaves the route empty. */
void cave_route_free(struct cave_route *route);

/* The chance of winning with best play and the whole cave in view, or CAVE_GAVE_UP. */
enum cave_status cave_find_odds(const struct cave *cave, enum cave_rules rules, double *odds);

/* The weakest reasoning that always wins from what a player is told. */
enum cave_status cave_find_grade(const struct cave *cave, enum cave_rules rules,
                                 enum cave_grade *grade);

/* The written key: the reasoning that wins, or how far reasoning gets. Each step is an indented
 * line that ends with its command, and no other line does. */
enum cave_status cave_write_key(const struct cave *cave, enum cave_rules rules, FILE *out);

/* The commands in the key of an easy or medium cave, and 0 for any other. With one wumpus and up to
 * 40 chambers, no win by that grade's reasoning takes fewer. */
enum cave_status cave_find_steps(const struct cave *cave, enum cave_rules rules, int *steps);

/* "easy", "medium" and so on, in static storage. */
const char *cave_grade_name(enum cave_grade grade);

#ifdef __cplusplus
}
#endif

#endif
