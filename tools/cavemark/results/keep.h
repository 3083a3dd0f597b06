/* The files of --keep, with which a student can play a failure again. */
#ifndef CAVEMARK_RESULTS_KEEP_H
#define CAVEMARK_RESULTS_KEEP_H

#include "cavemark/harness/marking.h"
#include "cavemark/results/report.h"

/* Makes the folder `keep`. False, after a remark, if it cannot be written, or if one student's
 * files would go among the work that was handed in. */
bool keep_prepare(const char *keep, const struct class *class);

/* Saves a test's evidence in one submission's `keep` or, if that is NULL, removes what an earlier
 * run kept of the test. It touches no folder in which one of the files is not cavemark's. False,
 * after a remark, if the evidence could not be saved. */
bool keep_evidence(const char *keep, const struct assignment *assignment, int test,
                   const struct evidence *evidence);

#endif
