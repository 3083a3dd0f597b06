/* Whole games, played through the real rules. */
#ifndef SUPPORT_HUNTS_H
#define SUPPORT_HUNTS_H

#include <stdbool.h>

#include <cave/generate.h>
#include <cave/solve.h>

struct cave_recipe recipe_for(int chambers, int wumpi, int pits, int bats,
                              enum cave_difficulty difficulty);

enum cave_grade grade_of(const struct cave *cave); /* under the grenade rules */

/* The caller frees it. */
char *key_of(const struct cave *cave, enum cave_rules rules);

/* Fails the test unless the route kills, with no chance in it but an arrow's, chosen to hit. */
void assert_route_wins(const struct cave *cave, enum cave_rules rules,
                       const struct cave_route *route);

struct autoplay {
    bool won, guessed;
    char *transcript; /* each reason and command, then any verdict; the caller frees it */
};

/* Follows the adviser to the end. Fails the test if a hazard is ever where it was ruled out, or a
 * proven step goes wrong. */
struct autoplay play_by_advice(const struct cave *cave, enum cave_rules rules, int seed);

/* Over the caves of seeds 0, 1, 2... */
int count_wins_by_advice(const struct cave_recipe *recipe, int games);

#endif
