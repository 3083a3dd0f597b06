#include "submission.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

#include "base/array.h"
#include "base/text.h"
#include "cavemark/harness/review.h"
#include "cavemark/harness/test_workers.h"
#include "cavemark/harness/transcript.h"
#include "cavemark/results/keep.h"
#include "cavemark/run/confine.h"
#include "cavemark/run/pinning.h"
#include "cavemark/run/scratch.h"
#include "cavemark/run/setup_fault.h"
#include "cavemark/run/worker.h"
#include "common/files/path.h"
#include "common/files/replace.h"

/* A build and a whole submission have so many times the limits of a turn. */
enum { BUILD_TURNS = 6, BUILD_OUTPUTS = 32, SUBMISSION_TURNS = 90 };

enum { MAX_WORKERS = 12, BUILD_LINES = 20, ERROR_WIDTH = 150 };

#define QUICK_GAME 0.02 /* seconds of CPU */

/* Returns the first line of a transcript that tells of an error, or else its first, without the
 * margin. */
static struct span first_error(const char *transcript)
{
    const char *line = strstr(transcript, "undefined reference");
    line = line ? line : strstr(transcript, "rror");
    while (line && line > transcript && line[-1] != '\n')
        line--;
    line = line ? line : transcript;
    return first_line(line + strspn(line, "| "));
}

/* A failed build is charged to the first test, which all the others need. */
static void fail_to_build(struct marking *marking, const struct attempt *build)
{
    struct evidence *evidence = &marking->results[0].evidence;
    char *fate = process_fate(&build->process);
    const size_t used = (size_t)snprintf(evidence->detail, sizeof evidence->detail,
                                         "Expected: the build succeeds.\nSeen: %s.\n", fate);
    write_output(evidence->detail + used, sizeof evidence->detail - used, build->output,
                 BUILD_LINES);
    write_output(evidence->transcript, sizeof evidence->transcript, build->output, INT_MAX);
    const struct span error = first_error(evidence->transcript);
    snprintf(evidence->summary, sizeof evidence->summary, "it does not build (%.*s)",
             error.length
                 ? (int)text_whole_characters(error.start, error.length < ERROR_WIDTH ? error.length
                                                                                      : ERROR_WIDTH)
                 : ERROR_WIDTH,
             error.length ? error.start : fate);
    marking->results[0].verdict = VERDICT_FAILED;
    free(fate);
}

static struct attempt build_for(const struct cavemark_options *options, const char *folder)
{
    struct attempt build = {options->build, folder, .limits = options->limits};
    build.limits.seconds *= (double)BUILD_TURNS;
    build.limits.kilobytes_out *= BUILD_OUTPUTS;
    return build;
}

/* For a submission that did not start: gives up, unless the fault is the student's own. The game
 * is started once more, where the first was played, to see what it says. */
static void rule_out_setup(const struct marking_job *job, const struct attempt *build,
                           bool is_built)
{
    char *spare = path_join(job->scratch, "spare"), *played = path_join(job->scratch, "a");
    struct attempt game = {job->options->run, played, job->scheme->assignment->first_letter,
                           .limits = job->options->limits};
    if (is_built)
        attempt_run(&game);
    if (is_built && build->command && game.process.state == PROCESS_EXITED &&
        game.process.code != 0)
        blame_setup_for_output(build);
    blame_setup_for_failure(is_built ? &game : build, spare);
    free(game.output);
    free(spare);
    free(played);
}

static double cpu_of_children(void)
{
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

/* Plays the basic tests with one test worker, and then sets how many to use: one a core, or two if
 * the games are so quick that a core would idle between their turns. A program that is not pinned
 * really pauses, so it gets as many as can all start a game within a second. */
static void run_basics(struct test_workers *workers, struct marking *marking, int cores)
{
    const double before = cpu_of_children();
    workers->at_first = workers->at_most = 1;
    run_tests(workers, marking, basic_tests(marking->assignment));
    const double each = (cpu_of_children() - before) / max_int(marking->games, 1);
    const int affordable = each * (double)MAX_WORKERS < cores ? MAX_WORKERS : (int)(cores / each);
    workers->at_first = min_int(each < QUICK_GAME ? 2 * cores : cores, MAX_WORKERS);
    workers->at_most =
        marking->lacks_library ? max_int(workers->at_first, affordable) : workers->at_first;
}

/* If no scored test failed, the first that was skipped for a game error is made a failure. */
static void charge_first_error(struct marking *marking, test_set scored)
{
    const test_set derailed = tests_derailed(marking) & scored;
    for (int test = 0; test < marking->assignment->count; test++)
        if (derailed & only(test) && !(tests_with(marking, VERDICT_FAILED) & scored))
            marking->results[test].verdict = VERDICT_FAILED;
}

/* --only may leave out the failure that explains a skip, so the skip then tells of it. */
static char *detail_of(const struct marking *marking, int test, test_set chosen)
{
    const struct test_result *result = &marking->results[test];
    const char *detail = result->verdict == VERDICT_PASSED ? "" : result->evidence.detail;
    if (result->verdict != VERDICT_SKIPPED)
        return strdup(detail);
    if (result->was_derailed)
        return text_format("the game went wrong first.\n%s", detail);
    const int root = first_not_passed(marking, result->evidence.blocker &
                                                   tests_with(marking, VERDICT_FAILED) & ~chosen);
    return root < 0 ? strdup(detail)
                    : text_format("%s.\n%s", detail, marking->results[root].evidence.detail);
}

/* Whether the teacher's own command is to run the toolkit's game, as a trial of the marker does. */
static bool names_own_game(const char *command)
{
    char *first = cli_need(strndup(command, strcspn(command, " ")));
    const bool is_named = strcmp(*first == '/' ? path_name(first) : first, "wumpus") == 0;
    free(first);
    return is_named;
}

static void hand_back(const struct marking_job *job, const struct marking *marking)
{
    char *review = review_of(marking, tests_with_points(job->scheme));
    snprintf(job->handback->review, sizeof job->handback->review, "%s", review);
    free(review);
    job->handback->is_unpinned = marking->is_unpinned;
    for (int test = 0; test < marking->assignment->count; test++) {
        const struct test_result *result = &marking->results[test];
        const bool went_wrong = result->verdict == VERDICT_SKIPPED && result->was_derailed;
        char *detail = cli_need(detail_of(marking, test, job->scheme->chosen));
        job->handback->verdicts[test] = result->verdict;
        snprintf(job->handback->details[test], sizeof job->handback->details[test], "%s", detail);
        free(detail);
        if (job->options->keep && job->scheme->chosen & only(test))
            job->handback->has_lost_evidence |= !keep_evidence(
                job->options->keep, &job->submission->student, marking->assignment, test,
                result->verdict == VERDICT_FAILED || went_wrong ? &result->evidence : NULL);
    }
}

static void copy_submission(const struct marking_job *job, const char *copy)
{
    const struct cavemark_options *options = job->options;
    const char *const results[] = {options->output, options->gradescope, options->keep};
    struct list left_out = {0};
    for (int i = 0; i < COUNT_OF(results); i++)
        if (results[i])
            list_add(&left_out, path_target(results[i]), 0);
    const bool is_copied = scratch_copy(job->submission->folder, copy, &left_out);
    if (!is_copied && errno == EFBIG)
        worker_give_up("it has more than the limit of %d MiB or %d files", MAX_COPIED_MEGABYTES,
                       MAX_COPIED_FILES);
    if (!is_copied)
        worker_fail("cannot copy it to %s", temporary_folder());
    list_free(&left_out);
}

void mark_submission(void *context)
{
    const struct marking_job *job = context;
    const struct cavemark_options *options = job->options;
    const struct assignment *assignment = job->scheme->assignment;
    struct marking *best =
        marking_new(assignment, seconds_now() + (double)SUBMISSION_TURNS * options->limits.seconds);
    char *built = cli_need(text_format("%s/build", job->scratch));
    struct test_workers workers = {job->scratch, built,
                                   .config = {options->run, .limits = options->limits}};
    const test_set scored = with_prerequisites(assignment, tests_with_points(job->scheme));
    worker_report_to(job->handback->cause);
    if (options->limits.sandbox && !confine_worker())
        worker_fail("cannot start %s", confiner_name);
    copy_submission(job, built);
    struct attempt build = build_for(options, built);
    const bool is_built = !options->build || attempt_run(&build);
    if (!is_built)
        fail_to_build(best, &build);
    else if (!pinning_prepare(built))
        worker_fail("cannot write in %s", built);
    run_basics(&workers, best, max_int(options->jobs / options->folder_count, 1));
    if (is_built)
        best = assignment->mark(&workers, best, job->scheme->chosen, scored);
    else
        run_tests(&workers, best, job->scheme->chosen);
    if (best->results[0].verdict == VERDICT_FAILED && !best->results[0].is_worked_round &&
        best->results[0].hangs == 0)
        rule_out_setup(job, &build, is_built);
    charge_first_error(best, scored);
    best->is_borrowed = best->is_borrowed && !names_own_game(options->run);
    hand_back(job, best);
    free(build.output);
    free(built);
}
