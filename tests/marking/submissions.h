/* Folders that each hold a set of quirks for tests/marking/programs/student.c. */
#ifndef MARKING_SUBMISSIONS_H
#define MARKING_SUBMISSIONS_H

/* A group's setup, after which `student` is that program. */
int build_student(void **state);

/* Makes CLASS/QUIRKS, whose name may have spaces. */
void submit(const char *class, const char *quirks);

/* Empties the current folder. */
void start_afresh(void);

/* Writes a line of text at a path, with the folders on the way to it. */
void hand_in(const char *path, const char *line);

/* Returns those columns of a CSV that has no comma in a cell before the last of them. It is good
 * until the next run. */
const char *columns_of(const char *path, const char *columns);

#endif
