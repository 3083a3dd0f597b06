/* The rows of a gradebook that are no students. A row is judged by the cells that could say who it
 * is: its IDs and its name. */
#ifndef CLASS_ROSTER_SKIPPED_ROWS_H
#define CLASS_ROSTER_SKIPPED_ROWS_H

#include "class/roster/gradebook.h"

/* Takes them out of the gradebook, and names each in a note. False, after a remark, if a student's
 * row has its cells out of line. */
bool keep_only_students(struct gradebook *book);

#endif
