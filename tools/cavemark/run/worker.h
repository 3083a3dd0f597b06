/* The marker's own processes. One marks a submission, and has others play its tests. A worker that
 * fails or is told to stop cleans up and exits, and its submission gets no mark. */
#ifndef CAVEMARK_RUN_WORKER_H
#define CAVEMARK_RUN_WORKER_H

#include <stdbool.h>
#include <stddef.h>
#include <sys/types.h>

#include "base/compiler.h"

/* Returns zeroed memory that is shared with the workers that are started later. */
void *shared_new(size_t size);
void shared_free(void *memory, size_t size);

/* Call once, before any worker starts. Ctrl-C and its kin then ask them all to stop. */
void workers_prepare(void);

/* The signal that asked the workers to stop, or 0. */
int stop_signal(void);

/* Runs `work` in a new process, which then kills whatever it has left running. Returns the
 * process's id, or -1 on failure. */
pid_t worker_start(void (*work)(void *context), void *context);

/* Ends this worker if a stop has been asked for, or its parent has gone. Call it in long loops.
 * In the first process it does nothing. */
void worker_heed_stop(void);

enum { CAUSE_ROOM = 512 };

/* Sets where this worker, and those that it starts, say why they gave up. `cause` must be in shared
 * memory. */
void worker_report_to(char cause[CAUSE_ROOM]);

/* Each reports a cause, unless there is one already, and exits. worker_fail() adds errno's text. */
_Noreturn void worker_give_up(const char *format, ...) PRINTF_LIKE(1, 2);
_Noreturn void worker_fail(const char *format, ...) PRINTF_LIKE(1, 2);

/* Undoes a worker's handling of signals, for a program that is about to be run. */
void restore_signals(void);

/* Makes a worker wait a second, so that a program which is seeded by the time has a new seed. */
void await_new_second(void);

double seconds_now(void);

/* `seconds` must be less than 1. A child that exits may cut the sleep short. */
void sleep_for(double seconds);

#endif
