/* Writing a result where -o says. */
#ifndef COMMON_OUTPUT_H
#define COMMON_OUTPUT_H

#include <stdbool.h>
#include <stdio.h>

#include <cave/cave.h>

#include "common/cli.h"

/* Need not check its writes: the stream is checked when it is closed. */
typedef void output_fn(FILE *out, const void *data);

/* Replaces the file at `path` whole, or leaves it as it was and remarks on the cause. A device or
 * a pipe is simply written to. NULL and "-" are standard output, which cli_finish() checks. */
enum exit_status output_write(const char *path, output_fn *write_data, const void *data);

enum exit_status output_bytes(const char *path, const void *bytes, size_t length);
enum exit_status output_cave(const char *path, const struct cave *cave);

/* Whether two paths are one existing file, under any names. */
bool is_same_file(const char *a, const char *b);

#endif
