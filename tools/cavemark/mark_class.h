/* Marking many submissions at once, each by a worker of its own. */
#ifndef CAVEMARK_MARK_CLASS_H
#define CAVEMARK_MARK_CLASS_H

#include "cavemark/results/report.h"
#include "options.h"

/* Calls `done` for each submission in the order given, as soon as that order allows. After a signal
 * to stop, unfinished submissions are left WAITING. False, with none begun, if the sandbox does not
 * work. */
bool mark_class(struct class *class, const struct cavemark_options *options,
                void (*done)(void *context, struct submission *submission), void *context);

/* Prints a submission's marks at once, in place of the line of progress. */
void show_marks(print_fn *print, const struct submission *submission, const struct scheme *scheme);

/* Remarks on how the class did, and returns the exit status for that. */
enum exit_status sum_up(const struct class *class);

void class_free(struct class *class);

#endif
