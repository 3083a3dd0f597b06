/* Building one submission and playing its tests. */
#ifndef CAVEMARK_SUBMISSION_H
#define CAVEMARK_SUBMISSION_H

#include "marking_job.h"

/* The work for worker_start(). `context` is a struct marking_job, whose handback it fills in. */
void mark_submission(void *context);

#endif
