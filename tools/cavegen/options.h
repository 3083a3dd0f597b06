/* cavegen's command line. */
#ifndef CAVEGEN_OPTIONS_H
#define CAVEGEN_OPTIONS_H

#include <stdbool.h>

#include <cave/generate.h>

/* Each path is NULL unless it was given. */
struct options {
    struct cave_recipe recipe;
    const char *seed, *output, *map, *names, *roster;
    int count; /* 0 unless it was given */
    bool force, quiet;
};

/* Exits on a usage error. */
struct options parse_options(int argc, char *argv[]);

#endif
