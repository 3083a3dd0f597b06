/* Changing an entry's work, on disk and in its record. No source is ever deleted: a version that is
 * replaced goes to earlier/1, earlier/2 and so on, with its marks. */
#ifndef CAVEMARK_RESULTS_FOLDER_ENTRY_FILES_H
#define CAVEMARK_RESULTS_FOLDER_ENTRY_FILES_H

#include "cavemark/results_folder/results_folder.h"

/* Each remarks on a failure, and returns false. */

/* Takes the source, the failures and the marks of a submission that a worker has finished with. */
bool take_marks(const struct results_folder *folder, struct entry *entry,
                const struct submission *submission);

/* Gives `to` a copy of another entry's work and marks, and the override of one that is nobody's.
 * save_work() must follow. */
bool copy_entry_work(const struct results_folder *folder, const struct entry *from,
                     struct entry *to);

/* Removes an entry that is nobody's, once `heir` has such a copy. */
bool dissolve_entry(const struct results_folder *folder, struct entry *entry, struct entry *heir);

/* Leaves a student with no work. */
bool take_work_away(const struct results_folder *folder, struct entry *entry);

/* Moves an entry that is nobody's from the top of the results to UNMATCHED_FOLDER. */
bool set_entry_apart(struct results_folder *folder, struct entry *entry);

#endif
