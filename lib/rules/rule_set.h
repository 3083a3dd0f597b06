/* All that differs between the games. Other code asks for a trait, never which game this is. */
#ifndef RULES_RULE_SET_H
#define RULES_RULE_SET_H

#include <stdio.h>

#include <cave/generate.h>

#include "rules/hazards.h"

/* In each, # stands for the ammunition in hand, and a line end starts another message. */
struct game_lines {
    const char *goal; /* after "2 wumpi lurk" */
    const char *rules, *brief_commands, *commands;
    const char *warnings[HAZARD_KINDS];
    const char *events[CAVE_EVENT_OUT_OF_GRENADES + 1]; /* those that the game has */
    const char *too_few_shots;                          /* why the hint is to resign */
    const char *no_proof; /* in place of the written key, without names */
};

struct rule_set {
    struct cave_rules_info info;
    struct game_lines lines;

    bool allows_doubles;   /* two passages may join the same chambers */
    bool shot_wakes;       /* the wumpi beside its target move */
    bool shot_may_miss;    /* even at a wumpus, so no route is sure beyond its first shot */
    bool shot_returns;     /* from a wumpus, so one is enough for them all */
    bool opens_with_rules; /* the game tells them unasked */
    enum cave_shape usual_shape;

    /* Moving, sensing and pits are shared. */
    int (*ammunition)(int wumpi);
    void (*meet_wumpus)(struct cave_game *game);
    void (*meet_bats)(struct cave_game *game);
    void (*shoot)(struct cave_game *game, int target);

    /* For guesses: the chances of surviving a wumpus and of dying where bats let go, and on the
     * same scale what a ride costs, and each further one that has shown nothing new. */
    double chance_of_escape, risk_of_landing, cost_of_ride, cost_of_idle_ride;
    const struct odds_hooks *odds; /* NULL leaves the odds unknown */
};

/* NULL past the last. Each public function tests that, and inner ones rely on it. */
const struct rule_set *rule_set_of(enum cave_rules rules);

struct command_text {
    char text[4];
};

/* As a player types it: "m 2", "t 1" or "r". */
struct command_text command_text(struct cave_command command, enum cave_rules rules);

/* "m 2, m 1, t 3", with no line end. */
void write_commands(FILE *out, const struct cave_command *commands, int count,
                    enum cave_rules rules);

#endif
