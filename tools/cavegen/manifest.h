/* A set's manifest.csv. */
#ifndef CAVEGEN_MANIFEST_H
#define CAVEGEN_MANIFEST_H

#include <stdio.h>

#include <cave/cave.h>

void manifest_write_header(FILE *out);

/* Grades the cave and finds its route. */
enum cave_status manifest_write_row(FILE *out, const char *student, const char *folder,
                                    const struct cave *cave, enum cave_rules rules);

#endif
