/* Setting up the confinement of students' code, and trying it before anything is marked. */
#ifndef CAVEMARK_SANDBOX_H
#define CAVEMARK_SANDBOX_H

#include "options.h"

/* Works out what this run's programs may read, and puts that in its limits. False, after a remark,
 * if --allow-read will not do. readable_free() follows either way. */
bool sandbox_plan(struct readable *readable, struct cavemark_options *options);

/* Runs a shell as a student's would be, to see that it can work in its own folder and in no other.
 * False after a remark that names --no-sandbox; or, if the trial's files cannot be made, with no
 * remark and the errno in *no_room. Call workers_prepare() first. */
bool sandbox_works(struct limits limits, int *no_room);

#endif
