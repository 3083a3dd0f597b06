/* Every process that this one has started, however deep. It needs Linux: elsewhere it finds none.
 */
#ifndef CAVEMARK_RUN_DESCENDANTS_H
#define CAVEMARK_RUN_DESCENDANTS_H

#include <stdbool.h>

/* From now on orphans come to this process, so that none can slip away by forking twice. */
void descendants_adopt(void);

struct usage {
    int processes;
    long kilobytes; /* resident */
};

/* Returns what the descendants use between them. Stops counting soon after `most` processes. */
struct usage descendants_measure(int most);

/* Whether there are descendants, and every thread of them is waiting for something. */
bool descendants_are_waiting(void);

/* Counts of processes. */
struct search {
    int with, without;
};

/* Looks for a text in one file of each descendant's folder under /proc, such as "exe" or "maps". A
 * process that has ended is not counted. */
struct search descendants_search(const char *file, const char *text);

/* Kills every descendant, and waits until they are gone. */
void descendants_kill(void);

#endif
