/* Whole games, played through the real rules. */
#ifndef SUPPORT_HUNTS_H
#define SUPPORT_HUNTS_H

#include <stdbool.h>

#include <cave/generate.h>
#include <cave/play.h>
#include <cave/solve.h>

struct cave_recipe recipe_for(int chambers, int wumpi, int pits, int bats,
                              enum cave_difficulty difficulty);

enum cave_grade grade_of(const struct cave *cave); /* under the grenade rules */

/* The caller frees it. */
char *key_of(const struct cave *cave, enum cave_rules rules);

/* Fails the test unless the route kills, with no chance in it but an arrow's, chosen to hit. */
void assert_route_wins(const struct cave *cave, enum cave_rules rules,
                       const struct cave_route *route);

/* Whether the line was taken. Fails the test if a hazard is then where it has been ruled out, or is
 * not where it has been proved. */
bool obey_and_check(struct cave_play *play, const char *line);

struct risk_count {
    int taken, lost;
};

struct autoplay {
    bool won, guessed;
    int turns, first_guess;
    struct risk_count risks[10]; /* by the tenths that the advice gave */
    char *transcript; /* each reason and command, then the verdict on a loss; the caller frees it */
};

/* Follows the advice to the end, by obey_and_check(). Fails the test if a step that was called
 * harmless goes wrong. The second has chalk if it needs any. */
struct autoplay play_with(const struct cave *cave, enum cave_rules rules, unsigned flags, int seed);
struct autoplay play_by_advice(const struct cave *cave, enum cave_rules rules, int seed);

struct tally {
    int wins, proved;           /* the second are the wins with no guess */
    int most_turns, long_games; /* a long game has over 150 turns */
    struct risk_count risks[10];
};

/* Over the caves of seeds 0, 1, 2... */
struct tally tally_advice(const struct cave_recipe *recipe, unsigned flags, int games);

struct cave *cave_of_level(enum cave_rules rules, int level, int seed);

#endif
