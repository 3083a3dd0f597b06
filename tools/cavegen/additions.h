/* Saying what was added to a cave to finish it. */
#ifndef CAVEGEN_ADDITIONS_H
#define CAVEGEN_ADDITIONS_H

#include "model/model.h"

/* Remarks on all that `cave` has and `from` lacked, naming the chambers. */
void tell_additions(const struct cave *from, const struct cave *cave);

/* Remarks only on how many of each thing were added. That suits a set, whose caves each get as many
 * of everything. */
void count_additions(const struct cave *from, const struct cave *cave);

/* Remarks on each passage of `from` that `cave` reroutes through a new chamber. `whose` is a
 * student's folder, to start each remark with, or NULL. */
void tell_reroutes(const struct cave *from, const struct cave *cave, const char *whose);

#endif
