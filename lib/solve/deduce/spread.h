/* The breadth-first search from the hunter, one passage at a time. Counting a large cave's steps
 * takes millions of searches, so they run on a compact copy of the places, and note nothing that
 * draw_line() can work out afterwards. */
#ifndef SOLVE_DEDUCE_SPREAD_H
#define SOLVE_DEDUCE_SPREAD_H

#include "solve/deduce/knowledge.h"

struct spread {
    struct knowledge *known;
    const int *queue; /* the places reached, nearest first */
    int passed;       /* how many of them the search has gone on from */
    int count;
};

/* A stale place is a visited one that may have a new smell. */
enum passing { ONLY_CURRENT, STALE_TOO };

struct spread start_spread(struct knowledge *known, enum passing passing);

static inline bool can_spread(const struct spread *spread)
{
    return spread->passed < spread->count;
}

/* Goes on from each of the farthest places. Returns the earliest seen of those that is unexplored
 * and wanted, or NO_PLACE. `wanted` is as a visit_filter gives it, and NULL wants them all. */
int spread_on(struct spread *spread, const bool *wanted);

/* Marks each place that was reached, notes how, and links them all into a line. */
void draw_line(const struct spread *spread);

#endif
