/* Where each entry stands with the gradebook, and the upload.csv of those whose marks may go in. */
#ifndef CAVEMARK_RESULTS_FOLDER_STANDING_H
#define CAVEMARK_RESULTS_FOLDER_STANDING_H

#include "cavemark/results_folder/results_folder.h"

#define UPLOAD_FILE "upload.csv"

enum standing {
    HAS_MARK,
    WAITS,
    IS_NOBODYS,
    HAS_OTHER_MARK, /* in the export, which cavemark did not give */
    HAS_NO_WORK,
    HAS_LEFT,
    STANDINGS
};

/* Each is for an entry that is settled. */
enum standing standing_of(const struct results_folder *folder, const struct entry *entry);

/* Returns the entry's cell in the export's column of marks, which may be empty. */
const char *exported_cell(const struct results_folder *folder, const struct entry *entry);

/* Adds the mark that upload.csv is to have to the entry's `uploads`. */
void note_upload(const struct results_folder *folder, struct entry *entry);

/* Does nothing if no column is known. */
enum exit_status write_upload_file(const struct results_folder *folder);

/* Remarks on who is left out, and on how many wait. */
void say_standings(const struct results_folder *folder);

#endif
