/* A run with --results: it marks what the folder has not seen, and writes its files again. */
#ifndef CAVEMARK_MARK_INTO_FOLDER_H
#define CAVEMARK_MARK_INTO_FOLDER_H

#include "options.h"

enum exit_status mark_into_folder(struct cavemark_options *options);

#endif
