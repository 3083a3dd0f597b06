/* All that differs between the games. Other code asks for a trait, never which game this is. */
#ifndef RULES_RULE_SET_H
#define RULES_RULE_SET_H

#include <cave/generate.h>

#include "rules/flight.h"
#include "rules/hazards.h"

/* What a game says. In each line, # stands for the ammunition in hand, and a line end starts
 * another message. */
struct game_lines {
    const char *goal; /* after "2 wumpi lurk" */
    const char *rules, *brief_commands, *commands;
    const char *arguments; /* what N stands for in the commands */
    const char *warnings[HAZARD_KINDS];
    const char *events[CAVE_EVENT_SHOT_SELF + 1]; /* those that the game has */
    const char *too_few_shots;                    /* why the hint is to resign */
    const char *no_proof;                         /* in place of the written key, without names */
};

struct rule_set {
    struct cave_rules_info info;
    struct game_lines lines;

    bool allows_doubles;         /* two passages may join the same chambers */
    bool shot_wakes;             /* the wumpi beside a shot's target move */
    bool miss_wakes;             /* after a miss, every wumpus may move */
    bool shot_may_miss;          /* even at a wumpus, so no route is sure beyond its first shot */
    bool shot_returns;           /* a shot at a wumpus comes back, so one is enough for them all */
    bool opens_with_rules;       /* the game tells its rules unasked */
    enum cave_shape usual_shape; /* at a size that this shape cannot have, random is used */
    int usual_first_number;

    /* What each game does in its own way. Moving, sensing and pits are shared. */
    int (*ammunition)(int wumpi);
    void (*meet_wumpus)(struct cave_game *game);
    void (*meet_bats)(struct cave_game *game);
    void (*shoot)(struct cave_game *game, const struct flight *flight);

    /* For guesses: the chances of surviving a wumpus and of dying where bats let go, and on the
     * same scale what a ride costs, and each further one that has shown nothing new. */
    double chance_of_escape, risk_of_landing, cost_of_ride, cost_of_idle_ride;
    const struct odds_hooks *odds; /* NULL leaves the odds unknown, but for a cave with a route */
};

/* NULL for unknown rules. Each public function tests for that, and inner ones rely on it. */
const struct rule_set *rule_set_of(enum cave_rules rules);

/* Whether the hunter is told the names in a cave's file. */
static inline bool tells_names(const struct cave_rules_info *info)
{
    return info->has_names && !info->has_numbers;
}

/* Whether bats never drop the hunter on a hazard. */
static inline bool rides_are_safe(const struct rule_set *rules)
{
    return rules->risk_of_landing <= 0;
}

#endif
