/* Building one submission and playing its tests. */
#ifndef CAVEMARK_SUBMISSION_H
#define CAVEMARK_SUBMISSION_H

#include "cavemark/harness/marking.h"
#include "cavemark/results/marks.h"
#include "cavemark/run/worker.h"
#include "options.h"

/* What a worker hands back, in shared memory. */
struct handback {
    enum verdict verdicts[MAX_TESTS];
    char details[MAX_TESTS][DETAIL_ROOM + 64];
    char cause[CAUSE_ROOM]; /* if it gave up */
    char review[2048];
    bool is_unpinned;
    bool has_lost_evidence; /* --keep could not save all of it */
};

struct marking_job {
    const struct cavemark_options *options;
    const struct scheme *scheme;
    const struct submission *submission;
    char *scratch;
    struct handback *handback;
};

/* The work for worker_start(). `context` is a struct marking_job, whose handback it fills in. */
void mark_submission(void *context);

#endif
