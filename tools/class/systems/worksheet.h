/* Moodle's offline grading worksheet, in any language, and the names of its feedback. */
#ifndef CLASS_SYSTEMS_WORKSHEET_H
#define CLASS_SYSTEMS_WORKSHEET_H

#include "class/roster/gradebook.h"

/* Returns a row's participant number, which the names in the download have too. */
const char *participant_number(const struct csv_row *row);

/* Each is NO_COLUMN if the worksheet lacks it. */
struct worksheet {
    int status, group, grade, maximum;
    int modified; /* when the grade was last changed, which the import requires */
};

struct worksheet worksheet_columns(const struct gradebook *book);

/* Returns the folder of a feedback zip whose files go to that participant. The caller frees it. */
char *moodle_feedback_folder(const char *name, const char *number);

#endif
