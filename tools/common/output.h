/* Writing a result where -o says. */
#ifndef COMMON_OUTPUT_H
#define COMMON_OUTPUT_H

#include <cave/cave.h>

#include "common/cli.h"
#include "common/guard.h"
#include "common/replace.h"
#include "format/formats.h"

/* replace_file() if the guard allows, with a remark on any failure. NULL and "-" are standard
 * output, which cli_finish() checks. */
enum exit_status output_write(const char *path, enum file_kind kind, output_fn *write_data,
                              const void *data);

/* For a cave in any format. It replaces another only if it is whole, and as a caves.dat or under
 * that format's own ending. */
enum exit_status output_as(const char *path, enum format format, bool is_whole,
                           output_fn *write_data, const void *data);

/* For a picture, and for a cave. */
enum exit_status output_bytes(const char *path, const void *bytes, size_t length);
enum exit_status output_cave(const char *path, const struct cave *cave);

/* Makes each folder on the way to a file, with a remark if it cannot. */
enum exit_status make_folders(char *path);

#endif
