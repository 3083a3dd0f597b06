/* Which column of a gradebook is the ID: the one that names a new student's folder.
 *
 * It is the one that --id names, or else the one that the set goes by. Failing both, it is the
 * first without a flaw, in the order of the known titles. */
#ifndef CLASS_ROSTER_ID_COLUMN_H
#define CLASS_ROSTER_ID_COLUMN_H

#include "class/roster/gradebook.h"
#include "class/student.h"

/* Finds the flaw of each column that could be the ID. `skipped` is how many rows were no students.
 */
void judge_id_columns(struct gradebook *book, int skipped);

/* Whether it is Moodle's grading worksheet, whose first column numbers the participants. */
bool is_worksheet(const struct gradebook *book);

/* Lets Moodle's participants be the ID if no other column will do, as under blind marking. They
 * last for one assignment, which is long enough for its marks. */
void fall_back_on_participants(struct gradebook *book);

/* Returns the index in `columns.ids` of the column that the set goes by, or -1. `title` is from its
 * recipe, or NULL. */
int find_sets_column(const struct gradebook *book, const struct students *members,
                     const char *title);

/* Returns the index of the best column, with a note on each that is passed over. If none will do,
 * it remarks and returns -1. */
int choose_id_column(const struct gradebook *book);

/* Remarks on the column's flaw. */
void say_flaw(const struct gradebook *book, const struct id_column *column, bool is_fatal);

/* Adds a student for each row, with every ID that is theirs alone. */
void take_students(const struct gradebook *book, const struct id_column *chosen,
                   struct students *students);

#endif
