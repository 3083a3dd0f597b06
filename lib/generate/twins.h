/* Many caves that are one puzzle, each with its own names, numbers and order of passages. */
#ifndef GENERATE_TWINS_H
#define GENERATE_TWINS_H

#include <cave/solve.h>

#include "generate/recipe.h"

/* What a twin should share with the original. With several wumpi or in a large cave, the order of
 * passages can sway both. */
struct hardness {
    enum cave_grade grade;
    int steps;
};

struct twins {
    struct cave_generator generator; /* settled */
    struct cave *original;
    bool can_be_judged;
    struct hardness hardness;
};

/* Generates the original, which is the cave that `seed` gives. twins_free() must follow, whatever
 * the result. */
enum cave_status twins_begin(struct twins *twins, const struct cave_generator *generator,
                             const char *seed, struct cave_remark *remark);
void twins_free(struct twins *twins);

/* Makes a twin, which always has the original's grade. The remark says if its key could not be
 * given the same number of steps. */
enum cave_status make_twin(const struct twins *twins, const char *seed, struct cave **twin,
                           struct cave_remark *remark);

#endif
