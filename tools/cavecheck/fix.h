/* cavecheck --fix. */
#ifndef CAVECHECK_FIX_H
#define CAVECHECK_FIX_H

#include "common/cli.h"
#include "options.h"

/* Writes the repaired cave and lists the repairs, or writes nothing if an error would remain. */
enum exit_status fix_file(const char *path, const struct options *options);

#endif
