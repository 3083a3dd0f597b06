/* Yes-or-no tests of a cave, for code that relies on them. lib/check explains a no. */
#ifndef RULES_VALIDITY_H
#define RULES_VALIDITY_H

#include <stdbool.h>

#include "model/model.h"
#include "rules/rule_set.h"

/* Every passage leads to a chamber. */
bool passages_are_complete(const struct cave *cave);

/* Complete, with one safe entry and a wumpus. */
bool can_be_played(const struct cave *cave);

/* Each passage is two-way and joins two chambers, with no doubles unless they are legal. */
bool chamber_is_sound(const struct cave *cave, enum cave_rules rules, int chamber);
bool all_chambers_are_sound(const struct cave *cave, enum cave_rules rules);

/* CAVE_OK if all chambers are sound and connected, and otherwise CAVE_UNSUITABLE. */
enum cave_status require_valid_map(const struct cave *cave, enum cave_rules rules);

/* The same, for a map that can also be played. The rules may be unknown. */
enum cave_status require_valid_cave(const struct cave *cave, enum cave_rules rules);

/* Whether the names of two chambers do. */
bool print_alike(const struct cave *cave, int one, int other);

/* Calls `found` for each chamber whose name prints like an earlier one. False if memory ran out. */
bool find_namesakes(const struct cave *cave, void (*found)(void *context, int chamber, int earlier),
                    void *context);

/* CAVE_OK if the hunter can tell the chambers apart, by their numbers or by names that all differ,
 * and otherwise CAVE_UNSUITABLE. */
enum cave_status require_distinct_chambers(const struct cave *cave, enum cave_rules rules);

#endif
