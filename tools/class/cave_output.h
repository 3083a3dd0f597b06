/* Writing a cave where -o says. It may replace another cave, but one in a set only as a repair of
 * that very file. A file that is rewritten without its comments is first copied to FILE.orig. */
#ifndef CLASS_CAVE_OUTPUT_H
#define CLASS_CAVE_OUTPUT_H

#include <cave/cave.h>

#include "common/files/output.h"
#include "format/formats.h"

/* As a caves.dat: a cave that this run made, and one that it read and repaired. */
enum exit_status output_cave(const char *path, const struct cave *cave);
enum exit_status output_repaired_cave(const char *path, const struct cave *cave);

/* A cave that this run read, in any format. It replaces another only if it is whole, and as a
 * caves.dat or under that format's own ending. */
enum exit_status output_as(const char *path, enum format format, bool is_whole,
                           output_fn *write_data, const void *data);

#endif
