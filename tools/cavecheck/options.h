/* cavecheck's command line. */
#ifndef CAVECHECK_OPTIONS_H
#define CAVECHECK_OPTIONS_H

#include <stdbool.h>

#include <cave/file.h>

#include "format/formats.h"

struct cavecheck_options {
    struct cave_read_options reading;
    enum format format; /* to write in */
    bool strict, fix, converts, grade, key, json, quiet, map, ring;
    const char *output;
    const char *const *files;
    int file_count;
};

/* Exits on a usage error. */
struct cavecheck_options parse_options(int argc, char *argv[]);

#endif
