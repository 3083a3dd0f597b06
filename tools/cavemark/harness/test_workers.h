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

#endif
