/* The options that describe a fresh cave, which cavegen and wumpus both take. */
#ifndef COMMON_RECIPE_OPTIONS_H
#define COMMON_RECIPE_OPTIONS_H

#include <stdbool.h>

#include <cave/generate.h>

#include "common/cli.h"

#define RECIPE_LETTERS "n:w:p:b:d:"
/* clang-format off */
#define RECIPE_OPTIONS \
    {"chambers", required_argument, NULL, 'n'}, \
    {"wumpi", required_argument, NULL, 'w'}, \
    {"pits", required_argument, NULL, 'p'}, \
    {"bats", required_argument, NULL, 'b'}, \
    {"difficulty", required_argument, NULL, 'd'}, \
    {"shape", required_argument, NULL, OPTION_SHAPE}
/* clang-format on */

/* Stores one of RECIPE_OPTIONS, or returns false for any other option. */
bool recipe_take_option(struct cave_recipe *recipe, int option, const char *argument);

/* cave_generate(), with names told apart by how they print. */
enum cave_status recipe_run(const struct cave_recipe *recipe, const char *seed, struct cave **cave,
                            struct cave_remark *remark);

/* Remarks on why that failed, and returns the exit status for that. */
enum exit_status recipe_failure(enum cave_status status, const struct cave_remark *remark);

/* Generates a cave, with a remark if that fails or has to settle for less. */
enum exit_status recipe_generate(const struct cave_recipe *recipe, const char *seed,
                                 struct cave **cave);

#endif
