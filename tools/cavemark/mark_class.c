#include "mark_class.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include "base/array.h"
#include "base/text.h"
#include "cavemark/grenade/catalogue.h"
#include "cavemark/run/scratch.h"
#include "cavemark/run/worker.h"
#include "common/cli/progress.h"
#include "common/files/replace.h"
#include "sandbox.h"
#include "submission.h"

struct desk {
    pid_t worker; /* 0 while the desk is free */
    struct submission *submission;
    struct job job;
};

static bool is_folder(const char *path)
{
    struct stat file;
    if (stat(path, &file) != 0)
        return false;
    errno = ENOTDIR;
    return S_ISDIR(file.st_mode);
}

static void clear(struct desk *desk)
{
    if (desk->job.scratch)
        scratch_remove(desk->job.scratch);
    free(desk->job.scratch);
    desk->job.scratch = NULL;
    desk->worker = 0;
}

/* Takes over `cause`. */
static void leave_unmarked(struct submission *submission, char *cause)
{
    submission->state = NOT_MARKED;
    submission->cause = cli_need(cause);
    cli_remark("%s: there is no mark from this run: %s", submission->folder, cause);
}

/* `no_room` is the errno with which the sandbox's trial could not be set up, or 0. */
static bool begin(struct desk *desk, struct submission *submission, int no_room)
{
    desk->job.submission = desk->submission = submission;
    *desk->job.findings->cause = '\0';
    desk->job.findings->has_lost_evidence = false;
    if (!is_folder(submission->folder))
        leave_unmarked(submission, strdup(strerror(errno)));
    else if (no_room || !(desk->job.scratch = scratch_new()))
        leave_unmarked(submission,
                       text_format("cannot write in %s, which TMPDIR names: %s", temporary_folder(),
                                   strerror(no_room ? no_room : errno)));
    else if ((desk->worker = worker_start(mark_submission, &desk->job)) < 0)
        leave_unmarked(submission, text_format("cannot start a process: %s", strerror(errno)));
    else
        return true;
    clear(desk);
    progress_advance();
    return false;
}

static void finish(struct desk *desk, int status)
{
    struct submission *submission = desk->submission;
    const struct findings *findings = desk->job.findings;
    clear(desk);
    progress_advance();
    if (status != 0 && !stop_signal())
        leave_unmarked(submission,
                       strdup(*findings->cause ? findings->cause : "the marker failed"));
    if (status != 0)
        return;
    submission->state = MARKED;
    submission->has_lost_evidence = findings->has_lost_evidence;
    submission->marks = cli_need(array_new(catalogue.count, sizeof *submission->marks));
    for (int test = 0; test < catalogue.count; test++)
        submission->marks[test] =
            (struct mark){findings->verdicts[test], cli_need(strdup(findings->details[test]))};
}

/* Returns how many were finished. A child that is no worker was left by whatever ran this program.
 */
static int await_one(struct desk desks[], int count)
{
    int status;
    const pid_t ended = wait(&status);
    for (int i = 0; i < count; i++)
        if (desks[i].worker == ended) {
            finish(&desks[i], status);
            return 1;
        }
    return 0;
}

bool mark_class(struct class *class, const struct options *options,
                void (*done)(const struct submission *submission, const struct scheme *scheme))
{
    int no_room = 0;
    if (options->limits.sandbox && !sandbox_works(options->limits, &no_room) && !no_room)
        return false;
    const int count = min_int(options->jobs, class->count);
    struct desk *desks = cli_need(array_new(count, sizeof *desks));
    struct findings *findings = shared_new((size_t)count * sizeof *findings);
    for (int i = 0; i < count; i++)
        desks[i].job = (struct job){options, class->scheme, .findings = &findings[i]};
    progress_begin("marking", class->count);
    for (int begun = 0, busy = 0, told = 0; told < class->count;) {
        for (int i = 0; i < count && begun < class->count && !stop_signal(); i++)
            busy += !desks[i].worker && begin(&desks[i], &class->submissions[begun++], no_room);
        if (busy > 0)
            busy -= await_one(desks, count);
        for (; told < class->count; told++) {
            const bool is_waiting = class->submissions[told].state == WAITING;
            if (is_waiting && (busy > 0 || !stop_signal()))
                break;
            if (!is_waiting)
                done(&class->submissions[told], class->scheme);
        }
    }
    progress_end();
    shared_free(findings, (size_t)count * sizeof *findings);
    free(desks);
    return true;
}
