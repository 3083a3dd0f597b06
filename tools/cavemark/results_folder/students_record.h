/* The roster and the students that a folder of results remembers. */
#ifndef CAVEMARK_RESULTS_FOLDER_STUDENTS_RECORD_H
#define CAVEMARK_RESULTS_FOLDER_STUDENTS_RECORD_H

#include "cavemark/results_folder/json_file.h"
#include "class/roster/request.h"

/* Reads the roster that `request` names, or else the one in `state`, if there is either. Each
 * student keeps their folder, and those who have left are added after the rest. Then it brings
 * `state` up to date. */
enum exit_status load_students(json_t *state, struct roster_request request, struct roster *roster);

#endif
