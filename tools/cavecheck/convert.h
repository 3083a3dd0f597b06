/* cavecheck --write-as. */
#ifndef CAVECHECK_CONVERT_H
#define CAVECHECK_CONVERT_H

#include "common/cli/cli.h"
#include "options.h"

/* Writes the cave of the file at `path`, or remarks on what the format cannot hold. */
enum exit_status convert_cave(const struct cave *cave, const char *path,
                              const struct cavecheck_options *options);

#endif
