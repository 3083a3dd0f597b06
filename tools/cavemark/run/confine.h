/* What the system does to confine a program. Linux and macOS each have a file for it. */
#ifndef CAVEMARK_RUN_CONFINE_H
#define CAVEMARK_RUN_CONFINE_H

#include "cavemark/run/readable.h"

/* Bars a worker, and all that it starts, from system calls that none of them needs; on a Mac it
 * only checks for sandbox-exec. False with the cause in errno. */
bool confine_worker(void);

/* Call before forking for exec_confined(), with the same arguments. False with the cause in errno.
 */
bool confine_prepare(const struct readable *readable, const char *folder, const char *terminal);

/* Becomes `sh -c command`, able to read what is open, and to write only in `folder`, to its
 * `terminal` and to harmless devices. Returns only on failure, with the cause in errno. */
void exec_confined(const char *command, const struct readable *readable, const char *folder,
                   const char *terminal);

/* For a message: what does the confining here. */
extern const char confiner_name[];

#endif
