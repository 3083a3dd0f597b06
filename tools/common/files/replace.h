/* Writing a file whole or not at all.
 *
 * The contents go into a locked draft in the same folder, which is then renamed over the file. If
 * the file may be written but not replaced, the contents are gathered in a temporary file and
 * copied over it, the part past its old end first. Signals wait until either is done. */
#ifndef COMMON_FILES_REPLACE_H
#define COMMON_FILES_REPLACE_H

#include <stdbool.h>
#include <stdio.h>
#include <sys/types.h>

/* Writes a file's contents. It need not check its writes, since the stream is checked when it is
 * closed. It may be called twice. */
typedef void output_fn(FILE *out, const void *data);

/* Makes or replaces a file, which keeps its owner, group and permissions. False, with the cause in
 * errno, leaves it as it was. A device or a pipe is simply written to. */
bool replace_file(const char *path, output_fn *write_data, const void *data);

/* Removes the drafts, named .cave-XXXXXX, that killed runs left in the folder of `path`. Every
 * replace_file() does this. */
void clear_leftovers_beside(const char *path);

/* Copies the bytes from `start` up to `end` between two descriptors, to the same offsets. False on
 * failure. */
bool copy_range(int from, int to, off_t start, off_t end);

/* TMPDIR, or the usual one. */
const char *temporary_folder(void);

/* A nameless file in TMPDIR, to write and read back. NULL, after a remark, if it cannot be made. */
FILE *temporary_file(void);

#endif
