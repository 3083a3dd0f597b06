/* The marker's own processes. One marks a submission, and has others play its tests. A worker that
 * fails or is told to stop cleans up and exits, and its submission gets no mark. */
#ifndef CAVEMARK_RUN_WORKER_H
#define CAVEMARK_RUN_WORKER_H

#include <stdbool.h>
#include <stddef.h>
#include <sys/types.h>

#include "base/compiler.h"

/* Zeroed, and shared with the workers that are started later. */
void *shared_new(size_t size);
void shared_free(void *memory, size_t size);

/* Call once, before any worker starts. Ctrl-C and its kin then ask them all to stop. */
void workers_prepare(void);

/* The signal that asked for that, or 0. */
int stop_signal(void);

/* Runs `work` in a new process, which then kills whatever it has left running. -1 on failure. */
pid_t worker_start(void (*work)(void *context), void *context);

/* For a worker's loops. */
void worker_heed_stop(void);

enum { CAUSE_ROOM = 512 };

/* Where this worker, and those that it starts, say why they gave up. It is in shared memory. */
void worker_report_to(char cause[CAUSE_ROOM]);

/* Each reports a cause, unless there is one already, and exits. The second adds errno's. */
_Noreturn void worker_give_up(const char *format, ...) PRINTF_LIKE(1, 2);
_Noreturn void worker_fail(const char *format, ...) PRINTF_LIKE(1, 2);

/* Undoes a worker's handling of signals, for a program that is about to be run. */
void restore_signals(void);

/* For a worker, so that a program which is seeded by the time has a new seed. */
void await_new_second(void);

double seconds_now(void);

/* For less than a second. A child that exits may cut it short. */
void sleep_for(double seconds);

#endif
