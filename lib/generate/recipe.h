/* What a recipe asks for, and whether anything could meet it. */
#ifndef GENERATE_RECIPE_H
#define GENERATE_RECIPE_H

#include <cave/generate.h>

#include "generate/remark.h"
#include "model/model.h"

enum { USUAL_EFFORT = 100 };

struct cave_generator {
    struct cave_recipe recipe;
    int effort;
    int min_steps, max_steps;  /* each 0 for no bound */
    int level;                 /* or 0 */
    appearance_fn *appearance; /* only the programs set this and `from` */
    const struct cave *from;   /* a cave to finish, in place of a map: see finish.h */
};

static inline struct cave_generator usual_generator(const struct cave_recipe *recipe)
{
    return (struct cave_generator){*recipe, .effort = USUAL_EFFORT};
}

static inline bool asks_for_steps(const struct cave_generator *generator)
{
    return generator->min_steps || generator->max_steps;
}

/* Whether a key's steps, which are 0 if it has none, are within the bounds. */
static inline bool steps_fit(const struct cave_generator *generator, int steps)
{
    return steps >= generator->min_steps &&
           (!generator->max_steps || (steps && steps <= generator->max_steps));
}

/* Replaces each usual value but the difficulty with the actual one. It refuses, with a remark, what
 * is unknown or can be seen to be impossible without trying. */
enum cave_status settle_recipe(struct cave_recipe *recipe, struct cave_remark *remark);

/* Does as settle_recipe() does, and settles the generator's options too. Asking for steps raises a
 * lower difficulty to fair. */
enum cave_status settle_generator(struct cave_generator *generator, struct cave_remark *remark);

/* Returns NULL for CAVE_DIFFICULTY_USUAL, and for a value past the last difficulty. */
const char *difficulty_name(enum cave_difficulty difficulty);

static inline bool asks_for_reasoning(enum cave_difficulty difficulty)
{
    return difficulty >= CAVE_DIFFICULTY_FAIR;
}

#endif
