/* Writing a result where -o says. */
#ifndef COMMON_OUTPUT_H
#define COMMON_OUTPUT_H

#include <stdbool.h>
#include <stdio.h>

#include <cave/cave.h>

#include "common/cli.h"
#include "common/guard.h"

/* Need not check its writes: the stream is checked when it is closed. It may be called twice. */
typedef void output_fn(FILE *out, const void *data);

/* If the guard allows, replaces the file at `path` whole, with its owner, group and mode; or leaves
 * it as it was and remarks on the cause. A device or a pipe is simply written to. NULL and "-" are
 * standard output, which cli_finish() checks. */
enum exit_status output_write(const char *path, enum file_kind kind, output_fn *write_data,
                              const void *data);

/* For a picture, and for a cave. */
enum exit_status output_bytes(const char *path, const void *bytes, size_t length);
enum exit_status output_cave(const char *path, const struct cave *cave);

/* A nameless file in TMPDIR, to write and read back. NULL, after a remark, if it cannot be made. */
FILE *output_temporary(void);

#endif
