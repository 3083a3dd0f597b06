/* Migrating a set that an earlier release made from a table's whole lines, marks and all.
 *
 * Such a member's folder has the words of their line. A student may be that member if one of their
 * IDs is among those words. Since a mark or a first name could look like an ID, something else must
 * agree too: the ID's place in the line, the student's name, or a second ID. An address needs
 * nothing more. Each member goes to the student with the most in their favour. */
#ifndef CLASS_ROSTER_WHOLE_LINES_H
#define CLASS_ROSTER_WHOLE_LINES_H

#include "class/student.h"

struct line_match {
    int member;      /* or NOBODY */
    bool is_certain; /* no other pair that has either of them is as likely */
    int score;
};

/* Returns a match for each student, for the caller to free. It passes over the students who have a
 * member already, and the members who have a student in `student_for`. `kind` is that of the
 * students' `id`. */
struct line_match *match_whole_lines(const struct students *students,
                                     const struct students *members, const int student_for[],
                                     enum id_kind kind);

#endif
