/* The command line of wumpus, read and written. */
#ifndef GAME_OPTIONS_H
#define GAME_OPTIONS_H

#include <stdbool.h>
#include <stdio.h>

#include "common/cli/recipe_options.h"

struct game_options {
    const char *path, *seed, *record, *read_as; /* each NULL if it was not given */
    bool fresh;                                 /* --new, or an option that implies it */
    bool sets_map;                              /* -n, --shape or --level */
    bool screen, chalk, lantern, automatic;
    struct request request; /* which has the rules too */
    const char
        *recipe_arguments[RECIPE_OPTION_COUNT]; /* as typed; not --level, which goes up in play */
};

/* Exits after --help, --version or a usage error. */
struct game_options options_parse(int argc, char *argv[]);

/* Writes, for a shell and on one line, the command for the same cave and the same chances. A NULL
 * `path` is a fresh cave. */
void options_write_command(FILE *out, const struct game_options *options, const char *seed,
                           const char *path, bool screen);

#endif
