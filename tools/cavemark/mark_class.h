/* Marking many submissions at once, each by a worker of its own. */
#ifndef CAVEMARK_MARK_CLASS_H
#define CAVEMARK_MARK_CLASS_H

#include "cavemark/results/report.h"
#include "options.h"

/* Calls `done` for each submission in the order given, as soon as that order allows. After a signal
 * to stop, unfinished submissions are left WAITING. False, with none begun, if the sandbox does not
 * work. */
bool mark_class(struct class *class, const struct cavemark_options *options,
                void (*done)(const struct submission *submission, const struct scheme *scheme));

#endif
