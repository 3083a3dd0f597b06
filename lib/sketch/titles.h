/* Telling the titles and headers at the top of a sketch from its first passages.
 *
 * Lines are skipped from the top until one is not a title, and each is judged by those below it.
 * Prose is a title unless it looks like a passage gone wrong, as when it names two chambers. A pair
 * of names is a title only if no later line has either, and then only if they are column headings
 * such as "from,to", or the next line is a header or is written in another way. A hyphenated
 * line whose names no later line has is skipped, but is refused later if the map could lack it. */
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

/* Returns how many lines at the top are titles or headers, and asks about a line that could be
 * either a title or a passage. */
int skip_titles(const struct sketch_lines *reading);

#endif
