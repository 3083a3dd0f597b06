/* Merging the options of a run with those that its folder of results remembers. */
#ifndef CAVEMARK_KEPT_OPTIONS_H
#define CAVEMARK_KEPT_OPTIONS_H

#include "cavemark/results_folder/results_folder.h"
#include "options.h"

/* Fills in the options that were not given, and then loads the folder with its scheme, its roster
 * and its column. Nothing is written. False after a remark. */
bool load_with_options(struct results_folder *folder, struct cavemark_options *options);

#endif
