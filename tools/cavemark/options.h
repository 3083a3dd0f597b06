/* cavemark's command line. */
#ifndef CAVEMARK_OPTIONS_H
#define CAVEMARK_OPTIONS_H

#include "cavemark/harness/assignment.h"
#include "cavemark/run/process.h"
#include "common/cli/cli.h"

/* Each path or command is NULL unless it was given. */
struct cavemark_options {
    const char *build, *run, *output, *gradescope, *keep, *weights;
    const char *const *folders;
    int folder_count, jobs;
    const struct assignment *assignment;
    test_set chosen;
    struct limits limits;
    struct list allowed; /* by --allow-read */
    bool lists, json, is_unconfined;
};

/* Exits on a usage error. */
struct cavemark_options parse_options(int argc, char *argv[]);

#endif
