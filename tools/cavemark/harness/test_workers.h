/* Playing a program's tests side by side, each worker in its own copy of the built folder. */
#ifndef CAVEMARK_HARNESS_TEST_WORKERS_H
#define CAVEMARK_HARNESS_TEST_WORKERS_H

#include "cavemark/harness/marking.h"

struct test_workers {
    const char *scratch, *built;
    struct run_config config;
    int at_first, at_most; /* workers: more start while tests wait, as when a program pauses */
};

/* Plays `tests` and their prerequisites, but for any with a verdict. Only a worker may call it. */
void run_tests(const struct test_workers *workers, struct marking *marking, test_set tests);

/* Does the jobs that are numbered from 0 up to `count`, side by side and in any order. Each is done
 * in another process, so it must leave its result in shared memory. Only a worker may call it. */
typedef void job_fn(void *context, int number, const struct run_config *config);
void run_jobs(const struct test_workers *workers, int count, job_fn *job, void *context);

#endif
