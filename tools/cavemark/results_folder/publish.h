/* Writing the files of a folder of results that people read or upload. */
#ifndef CAVEMARK_RESULTS_FOLDER_PUBLISH_H
#define CAVEMARK_RESULTS_FOLDER_PUBLISH_H

#include "cavemark/results_folder/results_folder.h"

/* Whether marks.csv can be taken up. It is asked before marking, so that a slip does not cost a
 * whole class's marking. If not, it remarks. */
bool can_publish(struct results_folder *folder);

/* Takes up the overrides afresh, since they may have been saved during the run. Then it writes
 * every file, and says how the class stands. */
enum exit_status publish(struct results_folder *folder);

#endif
