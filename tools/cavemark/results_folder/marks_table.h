/* The marks.csv of a folder of results. cavemark's own cells are written afresh from its records.
 * The teacher's are read back: the overrides, and any rows and columns that they have added. */
#ifndef CAVEMARK_RESULTS_FOLDER_MARKS_TABLE_H
#define CAVEMARK_RESULTS_FOLDER_MARKS_TABLE_H

#include "cavemark/results_folder/results_folder.h"
#include "class/csv_table.h"

#define MARKS_FILE "marks.csv"

/* All zeros is an empty one. */
struct marks_table {
    struct csv_table table;
    int *entries; /* for each row, or NOBODY */
};

/* Reads the file, if there is one, and gives each settled entry its override. False, after a remark
 * on each, if something that was typed would be lost or is no mark. marks_table_free() follows. */
bool marks_table_read(struct marks_table *marks, struct results_folder *folder);

enum exit_status marks_table_write(const struct marks_table *marks,
                                   const struct results_folder *folder);
void marks_table_free(struct marks_table *marks);

/* Whether the download or the worksheet says that the work came late. */
bool is_late(const struct results_folder *folder, const struct entry *entry);

/* Whether a cell has one of the values, to the two places that gradebooks keep. */
bool is_among_marks(const char *cell, const struct list *values);

#endif
