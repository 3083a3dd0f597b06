/* Folders that each hold a set of quirks for tests/marking/programs/student.c. */
#ifndef MARKING_SUBMISSIONS_H
#define MARKING_SUBMISSIONS_H

/* A group's setup, after which `student` is that program. */
int build_student(void **state);

/* Makes CLASS/QUIRKS, whose name may have spaces. */
void submit(const char *class, const char *quirks);

#endif
