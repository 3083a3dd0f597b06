/* What it takes to finish a cave that an author has begun. */
#ifndef GENERATE_FINISH_H
#define GENERATE_FINISH_H

#include <cave/generate.h>

#include "model/model.h"

/* Makes a cave as it was read fit to be a generator's `from`, by answering each passage that only
 * one end has. It refuses, with a remark, what no addition could make valid. */
enum cave_status prepare_to_finish(struct cave *from, enum cave_rules rules,
                                   struct cave_remark *remark);

/* Replaces each size and count of the recipe that is CAVE_USUAL with a number: the fewest chambers
 * that will do, and at least the hazards already placed. Refuses a number that is too small. */
enum cave_status settle_finishing(struct cave_recipe *recipe, const struct cave *from,
                                  struct cave_remark *remark);

/* Adds " with the entry in A, and the wumpus in B", or as much of that as is placed. */
void remark_on_placings(struct cave_remark *remark, const struct cave *from);

/* If the author put one of `hazards` next to the entry, adds that as the reason why no cave had
 * the grade, and returns true. */
bool remark_on_first_move(struct cave_remark *remark, const struct cave *from, unsigned hazards);

#endif
