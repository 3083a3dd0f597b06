/* The students of a roster, and the folder that each of them gets. `members` are the students who
 * have a cave in the set already. */
#ifndef CLASS_ROSTER_CLASS_LIST_H
#define CLASS_ROSTER_CLASS_LIST_H

#include "class/student.h"
#include "common/cli/cli.h"

/* Adds a student, with copies of their texts. A member of the set keeps their folder. */
void class_list_add(struct students *students, const struct students *members, const char *id,
                    const char *name, const char *section, int line);

/* Whether the students who are members come to at least half of the roster, or to half of those
 * whom the manifest lists. */
bool are_mostly_members(const struct students *students, const struct students *members);

/* Remarks on every student of the file at `path` whose folder will not do. */
enum exit_status class_list_check(const struct students *students, const char *path);

#endif
