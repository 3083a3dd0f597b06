/* Naming a new cave's chambers. */
#ifndef GENERATE_NAMES_H
#define GENERATE_NAMES_H

#include "base/rng.h"
#include "generate/recipe.h"

/* Gives every chamber a name: the one that it has in a map or a cave to finish, and otherwise
 * one that no other chamber has. CAVE_IMPOSSIBLE, with a remark, if the recipe's names won't do. */
enum cave_status name_chambers(struct cave *cave, const struct cave_generator *generator,
                               struct rng rng, struct cave_remark *remark);

#endif
