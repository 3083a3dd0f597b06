/* Naming a new cave's chambers. */
#ifndef GENERATE_NAMES_H
#define GENERATE_NAMES_H

#include <cave/generate.h>

#include "base/rng.h"
#include "model/model.h"

/* Gives every chamber a name: the map's where the recipe has a map that names it, and otherwise
 * one that no other chamber has. CAVE_IMPOSSIBLE, with a remark, if the recipe's names won't do. */
enum cave_status name_chambers(struct cave *cave, const struct cave_recipe *recipe, struct rng rng,
                               struct cave_remark *remark);

#endif
