/* Working out where mistyped passages were meant to lead.
 *
 * A passage is written twice, once at each end, so a typo leaves the other end still pointing at
 * the right chamber. Each unanswered passage is therefore a claim to be that good end, and a
 * chamber with as many claims as open passages must accept them all. That settles other chambers
 * in turn, in linear time. Where a knot of claims does not come out even, none of it is used. */
#ifndef CHECK_REPAIR_PASSAGES_H
#define CHECK_REPAIR_PASSAGES_H

#include <stdbool.h>

#include "model/model.h"

enum { OPEN_PASSAGE = -1 };

struct passage_repair {
    const struct cave *cave;
    bool doubles_are_legal;
    bool rest_is_two_way; /* every passage that is not open has its answer */
    /* In: OPEN_PASSAGE where a passage is in doubt, and elsewhere its lead. Out: the same, with
     * the right lead wherever that is certain. */
    int (*leads)[CAVE_PASSAGES];
};

/* Fills in the open passages of `repair->leads` where it is sure. False if memory ran out. */
bool repair_passages(const struct passage_repair *repair);

#endif
