/* Saying what was added to a cave to finish it. */
#ifndef CAVEGEN_ADDITIONS_H
#define CAVEGEN_ADDITIONS_H

#include "model/model.h"

/* In names. */
void tell_additions(const struct cave *from, const struct cave *cave);

/* For a set, whose caves each get as many of everything. */
void count_additions(const struct cave *from, const struct cave *cave);

/* `whose` is a student's folder, or NULL. */
void tell_reroutes(const struct cave *from, const struct cave *cave, const char *whose);

#endif
