#include "class.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include "base/array.h"
#include "cavemark/run/scratch.h"
#include "cavemark/run/worker.h"
#include "cavemark/tests/catalogue.h"
#include "common/progress.h"
#include "common/replace.h"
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

static bool begin(struct desk *desk, struct submission *submission)
{
    desk->job.submission = desk->submission = submission;
    if (!is_folder(submission->folder))
        cli_failure(submission->folder, CAVE_IO_ERROR);
    else if (!(desk->job.scratch = scratch_new()))
        cli_remark("cannot make a folder in %s: %s; TMPDIR names the place for those",
                   temporary_folder(), strerror(errno));
    else if ((desk->worker = worker_start(mark_submission, &desk->job)) < 0)
        cli_failure("cannot start a process", CAVE_IO_ERROR);
    else
        return true;
    clear(desk);
    submission->state = NOT_MARKED;
    progress_advance();
    return false;
}

static void finish(struct desk *desk, int status)
{
    struct submission *submission = desk->submission;
    const struct findings *findings = desk->job.findings;
    clear(desk);
    progress_advance();
    if (status != 0 && !stop_signal()) {
        cli_remark("%s: the marker failed, so there is no mark", submission->folder);
        submission->state = NOT_MARKED;
    }
    if (status != 0)
        return;
    submission->state = MARKED;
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

void mark_class(struct class *class, const struct options *options,
                void (*done)(const struct submission *submission, const struct scheme *scheme))
{
    const int count = min_int(options->jobs, class->count);
    struct desk *desks = cli_need(array_new(count, sizeof *desks));
    struct findings *findings = shared_new((size_t)count * sizeof *findings);
    for (int i = 0; i < count; i++)
        desks[i].job = (struct job){options, class->scheme, .findings = &findings[i]};
    progress_begin("marking", class->count);
    for (int begun = 0, busy = 0, told = 0; told < class->count;) {
        for (int i = 0; i < count && begun < class->count && !stop_signal(); i++)
            busy += !desks[i].worker && begin(&desks[i], &class->submissions[begun++]);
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
}
