/* What a worker is given to mark one submission, and what it hands back. */
#ifndef CAVEMARK_MARKING_JOB_H
#define CAVEMARK_MARKING_JOB_H

#include "cavemark/harness/marking.h"
#include "cavemark/results/marks.h"
#include "cavemark/run/worker.h"
#include "options.h"

/* It is in shared memory. */
struct handback {
    enum verdict verdicts[MAX_TESTS];
    char details[MAX_TESTS][DETAIL_ROOM + 64], asides[MAX_TESTS][ASIDE_ROOM];
    char cause[CAUSE_ROOM]; /* if it gave up */
    char review[2048];
    char build[8192], run[8192];
    bool is_unpinned;
    bool has_lost_evidence; /* --keep could not save all of it */
};

struct marking_job {
    const struct cavemark_options *options;
    const struct scheme *scheme;
    const struct submission *submission;
    int cores; /* for its tests */
    char *scratch;
    struct handback *handback;
};

#endif
