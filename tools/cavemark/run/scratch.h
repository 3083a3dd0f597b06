/* The folders in which submissions are built and run. */
#ifndef CAVEMARK_RUN_SCRATCH_H
#define CAVEMARK_RUN_SCRATCH_H

#include <stdbool.h>
#include <sys/types.h>

#include "base/text.h"
#include "common/files/list.h"

enum { MAX_COPIED_MEGABYTES = 512, MAX_COPIED_FILES = 50000 };

/* A new folder in TMPDIR, or NULL with the cause in errno. The caller frees the path. */
char *scratch_new(void);

/* All zeros leaves nothing out. */
struct omissions {
    struct list paths;                  /* real ones */
    bool (*has_name)(const char *name); /* whether to leave out whatever has that name */
};

/* Makes `to` a writable copy of a file or folder, without devices, pipes, dead links and sets.
 * `left_out` may be NULL. False with the cause in errno, which is EFBIG past the limits. */
bool scratch_copy(const char *from, const char *to, const struct omissions *left_out);

/* False with the cause in errno. */
bool make_empty_file(const char *path, mode_t mode);

/* Replaces whatever a program has left at `path`, even a link. False with the cause in errno. */
bool scratch_write(const char *path, struct span bytes);

/* Removes as much of a file or folder as it can, whatever permissions a program has left. */
void scratch_remove(const char *path);

#endif
