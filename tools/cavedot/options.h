/* cavedot's command line. */
#ifndef CAVEDOT_OPTIONS_H
#define CAVEDOT_OPTIONS_H

#include <stdbool.h>

#include "page.h"
#include "page_facts.h"

struct options {
    enum cave_rules rules;
    enum view view;
    enum paper paper;
    const char *output, *title, *engine; /* each NULL for the usual */
    char format[64];                     /* as Graphviz takes it: "png" or "png:cairo" */
    bool beside_input;
    const char *const *files;
    int file_count;
};

/* Starts the program and Graphviz. Exits on a usage error. */
struct options read_options(int argc, char *argv[]);

#endif
