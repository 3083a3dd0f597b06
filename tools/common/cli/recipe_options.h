/* The options that describe a fresh cave, which cavegen and wumpus both take. */
#ifndef COMMON_CLI_RECIPE_OPTIONS_H
#define COMMON_CLI_RECIPE_OPTIONS_H

#include <stdbool.h>

#include <cave/generate.h>

#include "common/cli/cli.h"

#define RECIPE_LETTERS "n:w:p:b:d:"
/* clang-format off */
#define RECIPE_OPTIONS \
    {"chambers", required_argument, NULL, 'n'}, \
    {"wumpi", required_argument, NULL, 'w'}, \
    {"pits", required_argument, NULL, 'p'}, \
    {"bats", required_argument, NULL, 'b'}, \
    {"difficulty", required_argument, NULL, 'd'}, \
    {"shape", required_argument, NULL, OPTION_SHAPE}, \
    {"steps", required_argument, NULL, OPTION_STEPS}, \
    {"level", required_argument, NULL, OPTION_LEVEL}
/* clang-format on */

enum { RECIPE_OPTION_COUNT = sizeof(struct option[]){RECIPE_OPTIONS} / sizeof(struct option) };

/* A recipe, and the options that struct cave_recipe has no room for, since it cannot grow. */
struct request {
    struct cave_recipe recipe;
    struct range steps;
    int level;               /* or 0 */
    bool is_tailored;        /* by any of RECIPE_OPTIONS but the level */
    const struct cave *from; /* a cave to finish, or NULL */
};

/* Returns the request that holds when no options are given. */
struct request usual_request(void);

/* Stores one of RECIPE_OPTIONS, or returns false for any other option. Exits on a usage error. */
bool recipe_take_option(struct request *request, int option, const char *argument);

/* Returns why the request's options cannot go together, or NULL. */
const char *request_clash(const struct request *request);

/* Returns a generator for the request, which tells names apart by how they print. Only
 * generate/recipe.h completes the type. */
struct cave_generator generator_for(const struct request *request);

/* Remarks on why generation failed, and returns the exit status for that. */
enum exit_status recipe_failure(enum cave_status status, const struct cave_remark *remark);

/* Generates a cave, with a remark if that fails or has to settle for less. */
enum exit_status recipe_generate(const struct request *request, const char *seed,
                                 struct cave **cave);

#endif
