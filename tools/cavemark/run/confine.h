/* What the system does to confine a program. Linux and macOS each have a file for it. */
#ifndef CAVEMARK_RUN_CONFINE_H
#define CAVEMARK_RUN_CONFINE_H

#include "cavemark/run/command.h"
#include "cavemark/run/readable.h"

/* Bars a worker, and all that it starts, from system calls that none of them needs; on a Mac it
 * only checks for sandbox-exec. False with the cause in errno. */
bool confine_worker(void);

/* Prepares to confine a command: to reading what is open, and to writing only in `folder`, to its
 * `terminal` and to harmless devices. False with the cause in errno. */
bool confine_prepare(const struct readable *readable, const char *folder, const char *terminal);

/* For a child that was forked after that: becomes the command, confined. Returns only on failure,
 * with the cause in errno. */
void exec_confined(const struct command *command);

/* For a message: what does the confining here. */
extern const char confiner_name[];

#endif
