/* The files of --keep, with which a student can play a failure again. */
#ifndef CAVEMARK_RESULTS_KEEP_H
#define CAVEMARK_RESULTS_KEEP_H

#include "cavemark/harness/marking.h"
#include "cavemark/results/report.h"

/* For each folder, the end of its real path that tells it from the others. The caller frees each.
 */
void shorten_names(const char *const folders[], int count, char *names[]);

/* Makes the folder for them. False, after a remark, if it cannot be written, or if one student's
 * files would go among the work that was handed in. */
bool keep_prepare(const char *keep, const struct class *class);

/* With no evidence, it removes what an earlier run kept of that test. It touches no folder in which
 * one of the files is not cavemark's. False, after a remark, if the evidence could not be saved. */
bool keep_evidence(const char *keep, const struct student *student,
                   const struct assignment *assignment, int test, const struct evidence *evidence);

#endif
