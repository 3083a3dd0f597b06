/* A line of progress on standard error, shown only on a terminal and only after a second. A timer
 * draws it, so the work itself needs no hooks. */
#ifndef COMMON_CLI_PROGRESS_H
#define COMMON_CLI_PROGRESS_H

/* `activity` must outlast the work. With a `total` above 1 it counts items, and otherwise time. */
void progress_begin(const char *activity, int total);

void progress_advance(void);

/* Clears the line, so that something else can be printed. It comes back a second later. */
void progress_erase(void);

void progress_end(void);

/* From now on, progress_begin() shows no progress. */
void progress_forbid(void);

#endif
