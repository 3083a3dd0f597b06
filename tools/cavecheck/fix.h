/* cavecheck --fix and --write-as. */
#ifndef CAVECHECK_FIX_H
#define CAVECHECK_FIX_H

#include "common/cli/cli.h"
#include "options.h"

/* Writes the cave and lists any repairs, or writes nothing if an error would remain. */
enum exit_status rewrite_file(const char *path, const struct cavecheck_options *options);

#endif
