/* Yes-or-no tests of a cave, for code that relies on them. lib/check explains a no. */
#ifndef RULES_VALIDITY_H
#define RULES_VALIDITY_H

#include <stdbool.h>

#include "model/model.h"
#include "rules/rule_set.h"

/* Whether every passage leads to a chamber. */
bool passages_are_complete(const struct cave *cave);

/* Whether the passages are complete, and the cave has one safe entry and a wumpus. */
bool can_be_played(const struct cave *cave);

/* Whether each of a chamber's passages is two-way and leads to another chamber, with no doubles
 * unless they are legal. */
bool chamber_is_sound(const struct cave *cave, enum cave_rules rules, int chamber);
bool all_chambers_are_sound(const struct cave *cave, enum cave_rules rules);

/* CAVE_OK if there are at least four chambers, all sound and connected. Otherwise CAVE_UNSUITABLE,
 * or CAVE_NO_MEMORY. */
enum cave_status require_valid_map(const struct cave *cave, enum cave_rules rules);

/* As require_valid_map(), but the cave must be playable too. Unknown rules are CAVE_UNSUITABLE. */
enum cave_status require_valid_cave(const struct cave *cave, enum cave_rules rules);

/* Whether the names of two chambers look the same when printed. */
bool print_alike(const struct cave *cave, int one, int other);

/* Calls `found` for each chamber whose name prints like an earlier one. False if memory ran out. */
bool find_namesakes(const struct cave *cave, void (*found)(void *context, int chamber, int earlier),
                    void *context);

/* CAVE_OK if the hunter can tell the chambers apart, by their numbers or by names that all differ,
 * and otherwise CAVE_UNSUITABLE. */
enum cave_status require_distinct_chambers(const struct cave *cave, enum cave_rules rules);

#endif
