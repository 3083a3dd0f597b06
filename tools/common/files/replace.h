/* Writing a file whole or not at all. */
#ifndef COMMON_FILES_REPLACE_H
#define COMMON_FILES_REPLACE_H

#include <stdbool.h>
#include <stdio.h>
#include <sys/types.h>

/* Need not check its writes: the stream is checked when it is closed. It may be called twice. */
typedef void output_fn(FILE *out, const void *data);

/* The file keeps its owner, group and permissions. False, with the cause in errno, leaves it as it
 * was. A device or a pipe is simply written to. */
bool replace_file(const char *path, output_fn *write_data, const void *data);

/* Removes the drafts, named .cave-XXXXXX, that killed runs left in the folder of `path`. Every
 * replace_file() does this. */
void clear_leftovers_beside(const char *path);

/* Copies those bytes between two descriptors, to the same place. */
bool copy_range(int from, int to, off_t start, off_t end);

/* TMPDIR, or the usual one. */
const char *temporary_folder(void);

/* A nameless file in TMPDIR, to write and read back. NULL, after a remark, if it cannot be made. */
FILE *temporary_file(void);

#endif
