/* Refusing a line of a sketch that has two readings, and showing how to write each. */
#ifndef SKETCH_READINGS_H
#define SKETCH_READINGS_H

#include "format/edge_line.h"
#include "sketch/sketch.h"

/* `line` has marks. Its other reading is a title, or else has no passage at its doubtful dashes. */
void report_two_readings(struct sketch *sketch, struct kept_line kept, struct edge_line line,
                         bool may_be_title);

#endif
