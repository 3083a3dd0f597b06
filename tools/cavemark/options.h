/* cavemark's command line. */
#ifndef CAVEMARK_OPTIONS_H
#define CAVEMARK_OPTIONS_H

#include "cavemark/intake/commands.h"
#include "cavemark/results/scheme.h"
#include "cavemark/run/process.h"
#include "common/cli/cli.h"

/* The options that have a text. A folder of results remembers those before OPTIONS_KEPT. */
enum text_option {
    OPTION_BUILD,
    OPTION_RUN,
    OPTION_TIMEOUT,
    OPTION_MEMORY,
    OPTION_ALLOW_READ, /* whose paths are on a line each */
    OPTION_COLUMN,
    OPTION_OUT_OF,
    OPTION_SET,
    OPTION_ID,
    OPTION_NAME_COLUMN,
    OPTION_SECTION_COLUMN,
    OPTION_ENCODING,
    OPTIONS_KEPT,
    OPTION_ROSTER = OPTIONS_KEPT,
    OPTION_RESULTS,
    OPTION_WEIGHTS,
    OPTION_OUTPUT,
    OPTION_GRADESCOPE,
    OPTION_KEEP,
    TEXT_OPTIONS
};

struct cavemark_options {
    const char *text[TEXT_OPTIONS]; /* each NULL unless it was given */
    const char *const *paths;       /* of the submissions */
    int path_count, jobs;
    const char *rules;    /* their name, or NULL if -r was not given */
    struct list only;     /* the arguments of --only */
    struct list students; /* those of --student */
    char *allowed;        /* which text[OPTION_ALLOW_READ] points to */
    bool lists, json, is_unconfined, again;

    /* What settle_options() works out */
    struct limits limits;
    struct list own_files; /* the real paths of the run's results and roster, which no copy takes */
};

/* Exits on a usage error. */
struct cavemark_options parse_options(int argc, char *argv[]);
void options_free(struct cavemark_options *options);

/* Returns the long option, without its dashes. */
const char *option_name(enum text_option option);

/* Once all the options are known: fills in the rest of them, and the scheme's assignment and chosen
 * tests. Exits on a usage error. */
void settle_options(struct cavemark_options *options, struct scheme *scheme);

/* An empty command is as good as none. */
struct commands commands_given(const struct cavemark_options *options);

#endif
