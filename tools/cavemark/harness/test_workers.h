/* Playing a program's tests side by side, each worker in its own copy of the built folder. */
#ifndef CAVEMARK_HARNESS_TEST_WORKERS_H
#define CAVEMARK_HARNESS_TEST_WORKERS_H

#include "cavemark/harness/marking.h"

struct test_workers {
    const char *scratch, *built;
    struct run_config config;
    int at_first, at_most; /* more are opened while tests wait, as they do if a program pauses */
};

/* For a worker. It plays those of with_prerequisites() that have no verdict yet. */
void run_tests(const struct test_workers *workers, struct marking *marking, test_set tests);

#endif
