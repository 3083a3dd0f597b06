/* The files that students hand in: what each is by its name, and listing them. */
#ifndef CAVEMARK_INTAKE_HANDED_IN_H
#define CAVEMARK_INTAKE_HANDED_IN_H

#include <stdint.h>

#include "base/text.h"
#include "common/cli/buffer.h"
#include "common/files/list.h"

enum language { NO_LANGUAGE, MAKEFILE, HEADER, LANGUAGE_C, LANGUAGE_CPP, JAVA, PYTHON };

enum language language_of(const char *path);

/* Whether a file or folder with that name is left by a system or an editor, and is no one's work.
 */
bool is_litter(const char *name);

/* Whether a compiler made the file. */
bool is_built_file(const char *path);

/* Whether it is a folder, and not a link to one. */
bool is_real_folder(const char *path);

/* Each returns a sorted list without litter, links or devices. list_folder() gives the names in a
 * folder, and list_files() the path from there of every file, however deep. */
struct list list_folder(const char *folder);
struct list list_files(const char *folder);

/* Returns a file's first `most` bytes or a few more, or none if it cannot be read. The caller frees
 * the text. */
struct buffer read_start(const char *folder, const char *name, size_t most);

/* A digest tells whether something has changed. It is the same on every platform. */
uint64_t digest_of_bytes(uint64_t before, struct span bytes);

/* Returns the digest of a file or folder, with the paths in it and `name` for its own. */
uint64_t digest_of_files(const char *path, const char *name);

#endif
