/* cavedot's command line. */
#ifndef CAVEDOT_OPTIONS_H
#define CAVEDOT_OPTIONS_H

#include <stdbool.h>

#include "cavedot/page/page_layout.h"

enum { FORMAT_ROOM = 64 };

struct cavedot_options {
    struct cave_read_options reading;
    const struct view *view;
    struct page_setup setup;
    const char *output, *title, *engine, *section, *after; /* each NULL for the usual */
    char format[FORMAT_ROOM]; /* as Graphviz takes it: "png" or "png:cairo" */
    const char *const *files;
    int file_count;
    bool beside_input;
    bool has_rules; /* --rules was given, and so overrules a set's own */
};

/* Starts the program and Graphviz. Exits on a usage error. */
struct cavedot_options read_options(int argc, char *argv[]);

#endif
