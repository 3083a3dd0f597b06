/* Playing a program's tests side by side, each lane in its own copy of the built folder. */
#ifndef CAVEMARK_HARNESS_TEST_WORKERS_H
#define CAVEMARK_HARNESS_TEST_WORKERS_H

#include "cavemark/grenade/checks/trial.h"

struct lanes {
    const char *scratch, *built;
    struct venue venue;
    int at_first, at_most; /* more are opened while tests wait, as they do if a program pauses */
};

/* For a worker. It plays those of with_forerunners() that have no verdict yet. */
void run_tests(const struct lanes *lanes, struct marking *marking, test_set tests);

#endif
