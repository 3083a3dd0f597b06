/* Marking with the chambers numbered from 0 and from 1. */
#ifndef CAVEMARK_GRENADE_BOTH_WAYS_H
#define CAVEMARK_GRENADE_BOTH_WAYS_H

#include "cavemark/harness/test_workers.h"

/* The assignment's mark(). `from_zero` has been played with the usual numbering. */
struct marking *mark_both_ways(const struct test_workers *workers, struct marking *from_zero,
                               test_set chosen, test_set scored);

#endif
