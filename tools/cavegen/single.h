/* A cave on its own, and not in a set. */
#ifndef CAVEGEN_SINGLE_H
#define CAVEGEN_SINGLE_H

#include "input_files.h"

/* Remarks on the seed, if it was drawn, and on what was added to a cave that was finished. */
enum exit_status write_one(const struct cavegen_options *options, const struct input_files *files);

#endif
