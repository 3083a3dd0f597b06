/* A set: a cave for each student, a manifest, and the recipe for more. */
#ifndef CAVEGEN_MAKE_SET_H
#define CAVEGEN_MAKE_SET_H

#include "input_files.h"

/* Makes or updates the set. It writes nothing unless every cave can be made and, without --force,
 * the options agree with the recipe and no cave on disk would change. */
enum exit_status write_set(const struct cavegen_options *options, struct input_files *files);

#endif
