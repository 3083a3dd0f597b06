/* A run without --results: marks are printed, and may go to a CSV, to Gradescope and to --keep. */
#ifndef CAVEMARK_MARK_PATHS_H
#define CAVEMARK_MARK_PATHS_H

#include "options.h"

enum exit_status mark_paths(struct cavemark_options *options);

#endif
