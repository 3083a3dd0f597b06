/* Writing a result where -o says. */
#ifndef COMMON_FILES_OUTPUT_H
#define COMMON_FILES_OUTPUT_H

#include "common/cli/cli.h"
#include "common/files/guard.h"
#include "common/files/replace.h"

/* Each calls replace_file() if the guard allows, with a remark on any failure. NULL and "-" are
 * standard output, which cli_finish() checks. */
enum exit_status output_write(const char *path, const struct file_kind *kind, output_fn *write_data,
                              const void *data);
enum exit_status output_bytes(const char *path, const struct file_kind *kind, const void *bytes,
                              size_t length);

/* Copies a file that is about to be replaced to PATH.orig, or else PATH.orig2 and so on, with the
 * same mode. Remarks either way, naming what is `at_stake`, such as "seed". */
bool keep_original(const char *path, const char *at_stake);

/* Makes each folder on the way to a file, with a remark if it cannot. */
enum exit_status make_folders(char *path);

/* Makes `folder` and those on the way to it, with a remark if it cannot. If `folder` is new, it is
 * its owner's alone. */
enum exit_status make_private_folder(const char *folder);

#endif
