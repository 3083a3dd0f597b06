/* Writing a cave where -o says. It may replace another cave, but one in a set only as a repair of
 * that very file. A file that is rewritten without its comments is first copied to FILE.orig. */
#ifndef CLASS_CAVE_OUTPUT_H
#define CLASS_CAVE_OUTPUT_H

#include <cave/cave.h>

#include "common/files/output.h"
#include "format/formats.h"

/* These write a caves.dat: the first for a cave that this run made, and the second for one that it
 * read and repaired. */
enum exit_status output_cave(const char *path, const struct cave *cave);
enum exit_status output_repaired_cave(const char *path, const struct cave *cave);

/* Writes a cave that this run read, in any format. It may replace another cave only if `is_whole`,
 * and only as a caves.dat or under that format's own ending. JSON replaces only JSON. */
enum exit_status output_as(const char *path, enum format format, bool is_whole,
                           output_fn *write_data, const void *data);

#endif
