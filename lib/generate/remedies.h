/* Advice after a search has failed: changes to the request, each of which was seen to find a cave
 * with the same seed. */
#ifndef GENERATE_REMEDIES_H
#define GENERATE_REMEDIES_H

#include "generate/failure.h"

typedef bool finds_cave_fn(const struct cave_generator *generator, const char *seed);

/* Adds a sentence such as ". Try 7 to 10 steps, or the difficulty fair". */
void suggest_remedies(struct cave_remark *remark, const struct search_attempt *attempt,
                      finds_cave_fn *finds_a_cave);

#endif
