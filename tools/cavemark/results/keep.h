/* The files of --keep, with which a student can play a failure again. */
#ifndef CAVEMARK_RESULTS_KEEP_H
#define CAVEMARK_RESULTS_KEEP_H

#include "cavemark/harness/marking.h"
#include "cavemark/results/report.h"

/* Gives each folder a name: the end of its real path that tells it from the others, or NULL if it
 * has no real path. The caller frees each name. */
void shorten_names(const char *const folders[], int count, char *names[]);

/* Makes the folder `keep`. False, after a remark, if it cannot be written, or if one student's
 * files would go among the work that was handed in. */
bool keep_prepare(const char *keep, const struct class *class);

/* Saves a test's evidence or, if that is NULL, removes what an earlier run kept of the test. It
 * touches no folder in which one of the files is not cavemark's. False, after a remark, if the
 * evidence could not be saved. */
bool keep_evidence(const char *keep, const struct student *student,
                   const struct assignment *assignment, int test, const struct evidence *evidence);

#endif
