/* Reading a cave from DOT. A build without Graphviz has no_dot_file.c in place of dot_file.c. */
#ifndef COMMON_FILES_DOT_FILE_H
#define COMMON_FILES_DOT_FILE_H

#include "sketch/sketch.h"

/* Its `read` is NULL without Graphviz. */
extern const struct sketch_reader dot_reader;

#endif
