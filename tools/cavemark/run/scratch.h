/* The folders in which submissions are built and run. */
#ifndef CAVEMARK_RUN_SCRATCH_H
#define CAVEMARK_RUN_SCRATCH_H

#include <stdbool.h>

enum { MAX_COPIED_MEGABYTES = 512, MAX_COPIED_FILES = 50000 };

/* A new folder in TMPDIR, or NULL with the cause in errno. The caller frees the path. */
char *scratch_new(void);

/* Makes `to` a writable copy, without devices, pipes and dead links. False with the cause in errno,
 * which is EFBIG past the limits. */
bool scratch_copy(const char *from, const char *to);

/* As much of it as can be, whatever permissions a program has left. */
void scratch_remove(const char *path);

#endif
