/* A cave on its own, and not in a set. */
#ifndef CAVEGEN_SINGLE_H
#define CAVEGEN_SINGLE_H

#include "input_files.h"

typedef enum exit_status deliver_fn(const char *path, const struct cave *cave);

/* Generates a cave and hands it to `deliver`. Then remarks on what was added to finish the cave of
 * --from, and on the seed, if it was drawn at random. */
enum exit_status write_one(const struct cavegen_options *options, const struct input_files *files,
                           deliver_fn *deliver);

#endif
