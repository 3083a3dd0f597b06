/* Files that wait in a temporary one until all of a set has been made, so that memory holds only
 * one cave at a time. */
#ifndef CAVEGEN_STAGING_H
#define CAVEGEN_STAGING_H

#include <stdio.h>

#include "common/files/output.h"

/* A stretch of a temporary file. */
struct extent {
    FILE *file;
    long start, length;
};

/* Appends a cave to `file`, and notes where in `extent`. False, after a remark, if there is no
 * room. */
bool stage_cave(FILE *file, const struct cave *cave, struct extent *extent);

/* Whether all that was written to the file is there. If not, it remarks. */
bool is_staged(FILE *file);

enum on_disk { ABSENT, SAME, DIFFERENT, BLOCKED /* errno has the cause */ };

enum on_disk compare_with_disk(const struct extent *extent, const char *path);

/* An output_fn that copies the bytes of a struct extent to `out`. */
void copy_extent(FILE *out, const void *extent);

#endif
