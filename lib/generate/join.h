/* Completing a map that has loose ends, or making room in one that has none. */
#ifndef GENERATE_JOIN_H
#define GENERATE_JOIN_H

#include "base/rng.h"
#include "model/model.h"

/* Gives `cave`, which is at least as large, the passages of `from` and then the rest of a valid
 * map. `from` has only two-way passages, and no part that is closed off. CAVE_IMPOSSIBLE if no way
 * was found, which in practice means that there is none. */
enum cave_status complete_map(struct cave *cave, const struct cave *from, bool may_double,
                              struct rng rng);

/* Numbers the connected parts from 0, and returns how many there are, or -1 if memory ran out. */
int find_parts(const struct cave *cave, int part_of[]);

static inline int loose_ends_of(const struct cave *cave, int chamber)
{
    return count_leads_to(cave->leads[chamber], CAVE_PASSAGES, CAVE_NOWHERE);
}

int count_loose_ends(const struct cave *cave);

#endif
