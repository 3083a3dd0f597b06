#include "submission.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

#include "base/array.h"
#include "base/text.h"
#include "build.h"
#include "cavemark/harness/review.h"
#include "cavemark/harness/transcript.h"
#include "cavemark/intake/assemble.h"
#include "cavemark/results/keep.h"
#include "cavemark/run/confine.h"
#include "common/files/path.h"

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

/* For a submission that did not start: gives up, unless the fault is the student's own. The game
 * is started once more, where the first was played, to see what it says. */
static void rule_out_setup(const struct marking_job *job, const struct build *build)
{
    char *spare = path_join(build->place, "spare"), *played = path_join(build->place, "a");
    struct attempt game = {build->run, played, job->scheme->assignment->first_letter,
                           .limits = job->options->limits};
    if (build->is_built)
        attempt_run(&game);
    if (build->is_built && build->command && game.process.state == PROCESS_EXITED &&
        game.process.code != 0)
        blame_setup_for_output(&build->attempt);
    blame_setup_for_failure(build->is_built ? &game : &build->attempt, spare);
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

static void hand_back_test(const struct marking_job *job, const struct marking *marking, int test)
{
    struct handback *handback = job->handback;
    const struct test_result *result = &marking->results[test];
    const bool has_game = result->verdict == VERDICT_FAILED ||
                          (result->verdict == VERDICT_SKIPPED && result->was_derailed);
    char *detail = cli_need(detail_of(marking, test, job->scheme->chosen));
    handback->verdicts[test] = result->verdict;
    snprintf(handback->details[test], sizeof handback->details[test], "%s", detail);
    snprintf(handback->asides[test], sizeof handback->asides[test], "%s", result->evidence.aside);
    free(detail);
    if (job->submission->keep &&
        job->scheme->chosen & ~tests_needing_set(marking->assignment) & only(test))
        handback->has_lost_evidence |= !keep_evidence(job->submission->keep, marking->assignment,
                                                      test, has_game ? &result->evidence : NULL);
}

static void hand_back(const struct marking_job *job, const struct marking *marking,
                      const struct build *build)
{
    struct handback *handback = job->handback;
    char *review = review_of(marking, tests_with_points(job->scheme), build->doubt);
    snprintf(handback->review, sizeof handback->review, "%s", review);
    snprintf(handback->build, sizeof handback->build, "%s", build->command ? build->command : "");
    snprintf(handback->run, sizeof handback->run, "%s", build->run);
    free(review);
    handback->is_unpinned = marking->is_unpinned;
    for (int test = 0; test < marking->assignment->count; test++)
        hand_back_test(job, marking, test);
}

/* Returns the folder that has the submission's source, for the caller to free. */
static char *gather_source(const struct marking_job *job)
{
    const struct submission *submission = job->submission;
    const struct commands given = commands_given(job->options);
    if (!submission->source && is_left_as_it_is(submission->work, given))
        return cli_need(strdup(submission->work->paths.items[0]));
    char *source = submission->source ? cli_need(strdup(submission->source))
                                      : path_join(job->scratch, "source");
    assemble_work(submission->work, source, given, &job->options->own_files);
    return source;
}

static struct marking *play_tests(const struct marking_job *job, const struct build *build)
{
    const struct assignment *assignment = job->scheme->assignment;
    const test_set scored = with_prerequisites(assignment, tests_with_points(job->scheme));
    struct marking *best = start_marking(job);
    struct test_workers workers = workers_for(build, build->run);
    if (!build->is_built)
        fail_to_build(best, &build->attempt);
    run_basics(&workers, best, job->cores);
    if (build->is_built)
        best = assignment->mark(&workers, best, job->scheme->chosen, scored);
    else
        run_tests(&workers, best, job->scheme->chosen);
    if (best->results[0].verdict == VERDICT_FAILED && !best->results[0].is_worked_round &&
        best->results[0].hangs == 0)
        rule_out_setup(job, build);
    charge_first_error(best, scored);
    best->is_borrowed = best->is_borrowed && !names_own_game(build->run);
    return best;
}

void mark_submission(void *context)
{
    const struct marking_job *job = context;
    worker_report_to(job->handback->cause);
    if (job->options->limits.sandbox && !confine_worker())
        worker_fail("cannot start %s", confiner_name);
    char *source = gather_source(job);
    struct build build = build_game(job, source);
    hand_back(job, play_tests(job, &build), &build);
    build_free(&build);
    free(source);
}
