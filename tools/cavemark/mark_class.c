#include "mark_class.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

#include "base/array.h"
#include "base/text.h"
#include "cavemark/run/scratch.h"
#include "cavemark/run/worker.h"
#include "common/cli/progress.h"
#include "common/files/replace.h"
#include "sandbox.h"
#include "submission.h"

struct worker_slot {
    pid_t worker; /* 0 while the slot is free */
    struct submission *submission;
    struct marking_job job;
};

static void clear(struct worker_slot *slot)
{
    if (slot->job.scratch)
        scratch_remove(slot->job.scratch);
    free(slot->job.scratch);
    slot->job.scratch = NULL;
    slot->worker = 0;
}

/* Takes over `cause`. */
static void leave_unmarked(struct submission *submission, char *cause)
{
    submission->state = NOT_MARKED;
    submission->cause = cli_need(cause);
    cli_remark("%s: there is no mark from this run: %s", submission->folder, cause);
}

/* Starts a worker on the submission, or leaves it unmarked and returns false. `no_room` is the
 * errno with which the sandbox's trial could not be set up, or 0. */
static bool begin(struct worker_slot *slot, struct submission *submission, int no_room)
{
    slot->job.submission = slot->submission = submission;
    *slot->job.handback->cause = '\0';
    slot->job.handback->has_lost_evidence = false;
    if (submission->work->fault)
        leave_unmarked(submission, strdup(submission->work->fault));
    else if (no_room || !(slot->job.scratch = scratch_new()))
        leave_unmarked(submission,
                       text_format("cannot write in %s, which TMPDIR names: %s", temporary_folder(),
                                   strerror(no_room ? no_room : errno)));
    else if ((slot->worker = worker_start(mark_submission, &slot->job)) < 0)
        leave_unmarked(submission, text_format("cannot start a process: %s", strerror(errno)));
    else
        return true;
    clear(slot);
    progress_advance();
    return false;
}

static void finish(struct worker_slot *slot, int status)
{
    struct submission *submission = slot->submission;
    const struct handback *handback = slot->job.handback;
    clear(slot);
    progress_advance();
    if (status != 0 && !stop_signal())
        leave_unmarked(submission,
                       strdup(*handback->cause ? handback->cause : "the marker failed"));
    if (status != 0)
        return;
    submission->state = MARKED;
    submission->review = cli_need(strdup(handback->review));
    submission->build = cli_need(strdup(handback->build));
    submission->run = cli_need(strdup(handback->run));
    submission->was_found = !commands_given(slot->job.options).run;
    submission->is_unpinned = handback->is_unpinned;
    submission->has_lost_evidence = handback->has_lost_evidence;
    submission->marks =
        cli_need(array_new(slot->job.scheme->assignment->count, sizeof *submission->marks));
    for (int test = 0; test < slot->job.scheme->assignment->count; test++)
        submission->marks[test] =
            (struct mark){handback->verdicts[test], cli_need(strdup(handback->details[test])),
                          cli_need(strdup(handback->asides[test]))};
}

/* Waits for a child, and returns 1 if it was a worker, or else 0. Any other child was left by
 * whatever ran this program. */
static int await_one(struct worker_slot slots[], int count)
{
    int status;
    const pid_t ended = wait(&status);
    for (int i = 0; i < count; i++)
        if (slots[i].worker == ended) {
            finish(&slots[i], status);
            return 1;
        }
    return 0;
}

bool mark_class(struct class *class, const struct cavemark_options *options,
                void (*done)(void *context, struct submission *submission), void *context)
{
    int no_room = 0;
    if (class->count == 0)
        return true;
    if (options->limits.sandbox && !sandbox_works(options->limits, &no_room) && !no_room)
        return false;
    const int count = min_int(options->jobs, class->count);
    struct worker_slot *slots = cli_need(array_new(count, sizeof *slots));
    struct handback *handback = shared_new((size_t)count * sizeof *handback);
    for (int i = 0; i < count; i++)
        slots[i].job = (struct marking_job){options, class->scheme,
                                            .cores = max_int(options->jobs / class->count, 1),
                                            .handback = &handback[i]};
    progress_begin("marking", class->count);
    for (int begun = 0, busy = 0, told = 0; told < class->count;) {
        for (int i = 0; i < count && begun < class->count && !stop_signal(); i++)
            busy += !slots[i].worker && begin(&slots[i], &class->submissions[begun++], no_room);
        if (busy > 0)
            busy -= await_one(slots, count);
        for (; told < class->count; told++) {
            const bool is_waiting = class->submissions[told].state == WAITING;
            if (is_waiting && (busy > 0 || !stop_signal()))
                break;
            if (!is_waiting)
                done(context, &class->submissions[told]);
        }
    }
    progress_end();
    shared_free(handback, (size_t)count * sizeof *handback);
    free(slots);
    return true;
}

void show_marks(print_fn *print, const struct submission *submission, const struct scheme *scheme)
{
    progress_erase();
    print(submission, scheme);
    fflush(stdout);
}

enum exit_status sum_up(const struct class *class)
{
    int marked = 0, full = 0, flagged = 0;
    bool has_trouble = false;
    for (int i = 0; i < class->count; i++) {
        const struct submission *next = &class->submissions[i];
        const struct tally tally = tally_of(next, class->scheme);
        marked += next->state == MARKED;
        full += next->state == MARKED && tally.score == tally.max_score;
        flagged += needs_review(next);
        has_trouble |= next->state != MARKED || next->has_lost_evidence;
    }
    if (class->count > 1 || stop_signal())
        cli_remark("%smarked %d of %d: %d with full marks, and %d for a person to look at",
                   stop_signal() ? "stopped; " : "", marked, class->count, full, flagged);
    return has_trouble ? EXIT_TROUBLE : full < marked ? EXIT_FAULT : EXIT_DONE;
}

void class_free(struct class *class)
{
    for (int i = 0; i < class->count; i++)
        submission_free(&class->submissions[i], class->scheme->assignment);
    free(class->submissions);
}
