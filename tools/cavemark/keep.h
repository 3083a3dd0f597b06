/* The files of --keep, with which a student can play a failure again. */
#ifndef CAVEMARK_KEEP_H
#define CAVEMARK_KEEP_H

#include "cavemark/tests/trial.h"

/* For each folder, the end of its real path that tells it from the others. The caller frees each.
 */
void shorten_names(const char *const folders[], int count, char *names[]);

/* For a worker. With no evidence, it removes what an earlier run kept of that test. */
void keep_evidence(const char *keep, const char *submission, const char *test,
                   const struct evidence *evidence);

#endif
