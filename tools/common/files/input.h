/* Reading the files that a command line names. */
#ifndef COMMON_FILES_INPUT_H
#define COMMON_FILES_INPUT_H

#include <stdio.h>

#include <cave/file.h>

#include "common/files/guard.h"
#include "format/formats.h"

#define USUAL_CAVE_FILE "caves.dat"

/* The argument of --allow, as cave_read_options takes it, or else a usage error. */
uint64_t allowed_codes(const char *list);

/* Opens a file to read, or standard input for "-". NULL, after a remark, if it cannot be opened.
 * From now on the guard keeps the file from being overwritten. */
FILE *input_open(const char *path, enum input_type type);
void input_close(FILE *in);

/* For --read-as: from now on every cave is read in this format. Exits on a usage error. */
void input_read_as(const char *name);

/* The format that --read-as chose, or else the one that the path's ending names, or else that of
 * caves.dat. */
enum format input_format(const char *path);

/* A cave may be rewritten as a cave, but only in its own format. */
static inline enum input_type cave_input_type(const char *path)
{
    return input_format(path) == FORMAT_DAT ? INPUT_CAVE : INPUT_OTHER;
}

/* The report on a cave file. NULL, after a remark, if it cannot be read: that is EXIT_TROUBLE. */
struct cave_report *input_read_cave(const char *path, const struct cave_read_options *options);

/* The report on a caves.dat or a sketch in `text`, which must not be empty. NULL if it cannot be
 * read. */
struct cave_report *read_cave_text(const char *text, enum format format,
                                   const struct cave_read_options *options);

#endif
