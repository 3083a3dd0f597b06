/* A student's command on a pseudo-terminal, within limits. Only a worker may run one, and one at a
 * time. */
#ifndef CAVEMARK_RUN_PROCESS_H
#define CAVEMARK_RUN_PROCESS_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

#include "cavemark/run/readable.h"

enum { MAX_PROCESSES = 200, MAX_FILE_MEGABYTES = 256 };

struct limits {
    double seconds;    /* for a turn */
    int kilobytes_out; /* in a turn */
    int megabytes;
    const struct readable *sandbox; /* NULL if it is not confined */
};

enum process_state {
    PROCESS_RUNNING,
    PROCESS_EXITED,
    PROCESS_CRASHED,
    PROCESS_TIMED_OUT,
    PROCESS_FLOODED,
    PROCESS_TOO_LARGE,
    PROCESS_TOO_MANY
};

struct process {
    struct limits limits;
    bool never_sleeps; /* since it is pinned, so if it waits, it waits for input */
    pid_t pid;
    int master, slave;
    enum process_state state;
    int code; /* its exit status, or the signal that it crashed with */

    char *output; /* of this turn, with any bytes at all in it */
    int length, capacity;
    bool has_written; /* in any turn */
    double spent;     /* seconds of this turn */
    double last_measured;
};

struct launch {
    const char *command, *folder;
    struct limits limits;
    bool has_input;  /* from its terminal; a build has none */
    uint32_t chance; /* the number that pins it, or 0 to leave it alone */
};

void process_start(struct process *process, const struct launch *launch);

/* Kills the process and all that it started. */
void process_stop(struct process *process);

void process_type(struct process *process, const char *text);

/* Each gathers output as it waits, and gives up when the process is no longer running.
 * process_await_reading() returns whether all that was typed has been read, and
 * process_await_output() whether more was written within `patience` seconds. */
bool process_await_reading(struct process *process);
bool process_await_output(struct process *process, double patience);
void process_await_exit(struct process *process);

/* Gathers output until a program that is pinned has nothing left to do. Any other is not waited
 * for. */
void process_await_idle(struct process *process, double patience);

/* Forgets the output, and starts the clock again. */
void process_end_turn(struct process *process);

/* Returns why the process is no longer running, as a clause. The caller frees it. */
char *process_fate(const struct process *process);

#endif
