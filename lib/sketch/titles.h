/* Telling the titles and headers at the top of a sketch from its first passages. */
#ifndef SKETCH_TITLES_H
#define SKETCH_TITLES_H

#include "sketch/sketch.h"

/* The lines that are neither blank nor comments. */
struct sketch_lines {
    struct sketch *sketch;
    struct kept_line *lines;
    int count, capacity;
    bool has_dashes; /* in the lines taken so far */
};

/* Returns how many there are, and asks about a line that could be either. */
int skip_titles(const struct sketch_lines *reading);

#endif
