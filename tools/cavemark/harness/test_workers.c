#include "cavemark/harness/test_workers.h"

#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/text.h"
#include "cavemark/run/scratch.h"
#include "cavemark/run/worker.h"
#include "common/cli/cli.h"

#define WORKER_EVERY 0.1
#define NAP 0.001

struct test_worker {
    const struct test_workers *workers;
    struct marking *marking;
    test_set tests, prerequisites[MAX_TESTS];
    int number;
};

static test_set tests_below(const struct test_worker *worker, enum verdict verdict)
{
    test_set found = 0;
    for (int test = 0; test < worker->marking->assignment->count; test++)
        found |= worker->marking->results[test].verdict < verdict ? only(test) : 0;
    return found & worker->tests;
}

/* The first test that is ready and that no other worker has taken, or -1. */
static int claim_test(const struct test_worker *worker)
{
    const test_set unfinished = tests_below(worker, VERDICT_PASSED);
    for (int test = 0; test < worker->marking->assignment->count; test++) {
        enum verdict none = VERDICT_NONE;
        if (unfinished & only(test) && !(unfinished & worker->prerequisites[test]) &&
            atomic_compare_exchange_strong(&worker->marking->results[test].verdict, &none,
                                           VERDICT_RUNNING))
            return test;
    }
    return -1;
}

/* Returns a worker's own copy of the build, for the caller to free. The copies have names of one
 * length, so that a program's memory is laid out alike in each. */
static char *folder_of_worker(const struct test_workers *workers, int number)
{
    char *folder = cli_need(text_format("%s/%c", workers->scratch, 'a' + number));
    if (access(folder, F_OK) != 0 && !scratch_copy(workers->built, folder, NULL))
        worker_fail("cannot copy a build to %s", folder);
    return folder;
}

static void play_tests(void *context)
{
    const struct test_worker *worker = context;
    struct run_config config = worker->workers->config;
    char *folder = folder_of_worker(worker->workers, worker->number);
    config.folder = folder;
    while (tests_below(worker, VERDICT_RUNNING)) {
        const int test = claim_test(worker);
        worker_heed_stop();
        if (test >= 0)
            run_test(worker->marking, test, &config);
        else
            sleep_for(NAP);
    }
    free(folder);
}

/* Returns how many test workers have ended since the last call. Gives up if one failed. */
static int reap_workers(void)
{
    int ended = 0;
    for (int status; waitpid(-1, &status, WNOHANG) > 0; ended++)
        if (status != 0)
            worker_give_up("one of the marker's own processes failed");
    return ended;
}

void run_tests(const struct test_workers *workers, struct marking *marking, test_set tests)
{
    struct test_worker worker = {workers, marking,
                                 .tests = with_prerequisites(marking->assignment, tests)};
    for (int test = 0; test < marking->assignment->count; test++)
        worker.prerequisites[test] =
            with_prerequisites(marking->assignment, only(test)) & ~only(test);
    const double start = seconds_now();
    for (int ended = 0; ended < worker.number || tests_below(&worker, VERDICT_RUNNING);
         ended += reap_workers()) {
        worker_heed_stop();
        if (worker.number >= workers->at_most || !tests_below(&worker, VERDICT_RUNNING) ||
            worker.number >= workers->at_first + (int)((seconds_now() - start) / WORKER_EVERY))
            sleep_for(10 * NAP);
        else if (worker_start(play_tests, &worker) < 0)
            worker_fail("cannot start a process");
        else
            worker.number++;
    }
    skip_after_hangs(marking);
}

struct job_worker {
    const struct test_workers *workers;
    job_fn *job;
    void *context;
    int count, number;
    atomic_int *next; /* job to be taken */
};

static void do_jobs(void *context)
{
    const struct job_worker *worker = context;
    struct run_config config = worker->workers->config;
    char *folder = folder_of_worker(worker->workers, worker->number);
    config.folder = folder;
    for (int job; (job = (*worker->next)++) < worker->count;)
        worker->job(worker->context, job, &config);
    free(folder);
}

void run_jobs(const struct test_workers *workers, int count, job_fn *job, void *context)
{
    struct job_worker worker = {workers, job, context, count,
                                .next = shared_new(sizeof *worker.next)};
    for (; worker.number < workers->at_first && worker.number < count; worker.number++)
        if (worker_start(do_jobs, &worker) < 0)
            worker_fail("cannot start a process");
    for (int ended = 0; (ended += reap_workers()) < worker.number; sleep_for(10 * NAP))
        worker_heed_stop();
    shared_free(worker.next, sizeof *worker.next);
}
