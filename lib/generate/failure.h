/* Saying which condition a search could not meet. */
#ifndef GENERATE_FAILURE_H
#define GENERATE_FAILURE_H

#include "generate/search.h"

/* A request, and what came of it. */
struct search_attempt {
    struct cave_generator asked, settled; /* before and after settle_generator() */
    const char *seed;
    struct near_misses seen;
};

/* Adds what a search that gave up was for, and the first condition that no cave met. */
void explain_failure(struct cave_remark *remark, const struct search_attempt *attempt);

/* Adds a phrase such as "8 to 10 steps", "1 step" or, if `most` is 0, "8 steps or more". */
void remark_on_range(struct cave_remark *remark, int least, int most, const char *unit);

#endif
