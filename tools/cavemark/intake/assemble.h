/* Making one folder of source from the pieces of a student's work: their archives are opened, their
 * files get their names back, what was built is dropped, and wrapping folders are seen through. */
#ifndef CAVEMARK_INTAKE_ASSEMBLE_H
#define CAVEMARK_INTAKE_ASSEMBLE_H

#include "cavemark/intake/commands.h"
#include "cavemark/intake/work.h"
#include "cavemark/run/scratch.h"

/* Whether the work is to be marked just as it is, with no assembling. */
static inline bool is_left_as_it_is(const struct work *work, struct commands given)
{
    return work->is_plain && given.run;
}

/* Each makes the folder `to`, without the real paths in `left_out`. Only a worker may call them,
 * which gives up on a failure. Whatever the `given` commands name keeps its name. */
void assemble_work(const struct work *work, const char *to, struct commands given,
                   const struct list *left_out);
void copy_work(const char *from, const char *to, const struct omissions *left_out);

#endif
