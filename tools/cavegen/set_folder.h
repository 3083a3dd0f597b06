/* Writing a set's files, in an order that lets another run finish one that was stopped. */
#ifndef CAVEGEN_SET_FOLDER_H
#define CAVEGEN_SET_FOLDER_H

#include "batch.h"

/* Makes the folder, if the students may be written there. The recipe must be written next, so that
 * a run which stops later can be finished by another. */
enum exit_status set_folder_begin(struct set *set, const struct students *students,
                                  const struct cavegen_options *options);

/* Writes the caves, moves the rows of those who have left, and writes the manifest. */
enum exit_status set_folder_finish(struct set *set, const struct students *students,
                                   const struct batch *batch);

#endif
