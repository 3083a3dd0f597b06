#include "cavemark/harness/test_workers.h"

#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/text.h"
#include "cavemark/run/scratch.h"
#include "cavemark/run/worker.h"
#include "common/cli/cli.h"

#define LANE_EVERY 0.1
#define NAP 0.001

struct lane {
    const struct lanes *lanes;
    struct marking *marking;
    test_set tests, forerunners[MAX_TESTS];
    int number;
};

static test_set tests_below(const struct lane *lane, enum verdict verdict)
{
    test_set found = 0;
    for (int test = 0; test < lane->marking->catalogue->count; test++)
        found |= lane->marking->results[test].verdict < verdict ? just(test) : 0;
    return found & lane->tests;
}

/* The first test that is ready and that no other lane has taken, or -1. */
static int claim_test(const struct lane *lane)
{
    const test_set unfinished = tests_below(lane, VERDICT_PASSED);
    for (int test = 0; test < lane->marking->catalogue->count; test++) {
        enum verdict none = VERDICT_NONE;
        if (unfinished & just(test) && !(unfinished & lane->forerunners[test]) &&
            atomic_compare_exchange_strong(&lane->marking->results[test].verdict, &none,
                                           VERDICT_RUNNING))
            return test;
    }
    return -1;
}

static void drive(void *context)
{
    const struct lane *lane = context;
    struct venue venue = lane->lanes->venue;
    char *folder = cli_need(text_format("%s/%d", lane->lanes->scratch, lane->number));
    venue.folder = folder;
    if (access(folder, F_OK) != 0 && !scratch_copy(lane->lanes->built, folder, &(struct list){0}))
        worker_fail("cannot copy a build to %s", folder);
    while (tests_below(lane, VERDICT_RUNNING)) {
        const int test = claim_test(lane);
        worker_heed_stop();
        if (test >= 0)
            run_test(lane->marking, test, venue);
        else
            sleep_for(NAP);
    }
    free(folder);
}

/* Returns how many have ended. */
static int reap_lanes(void)
{
    int ended = 0;
    for (int status; waitpid(-1, &status, WNOHANG) > 0; ended++)
        if (status != 0)
            worker_give_up("one of the marker's own processes failed");
    return ended;
}

void run_tests(const struct lanes *lanes, struct marking *marking, test_set tests)
{
    struct lane lane = {lanes, marking, .tests = with_forerunners(marking->catalogue, tests)};
    for (int test = 0; test < marking->catalogue->count; test++)
        lane.forerunners[test] = with_forerunners(marking->catalogue, just(test)) & ~just(test);
    const double start = seconds_now();
    for (int ended = 0; ended < lane.number || tests_below(&lane, VERDICT_RUNNING);
         ended += reap_lanes()) {
        worker_heed_stop();
        if (lane.number >= lanes->at_most || !tests_below(&lane, VERDICT_RUNNING) ||
            lane.number >= lanes->at_first + (int)((seconds_now() - start) / LANE_EVERY))
            sleep_for(10 * NAP);
        else if (worker_start(drive, &lane) < 0)
            worker_fail("cannot start a process");
        else
            lane.number++;
    }
}
