/* The students of a roster, and the folder that each of them gets. `members` are the students who
 * have a cave in the set already. */
#ifndef CLASS_ROSTER_CLASS_LIST_H
#define CLASS_ROSTER_CLASS_LIST_H

#include "class/student.h"
#include "common/cli/cli.h"

/* Takes over a student who has no folder or member yet. */
void class_list_add(struct students *students, struct student student);

/* Whether `known` students come to half of a roster of `count`, or to half of those whom the
 * manifest lists. */
bool is_most_of_class(int known, int count, const struct students *members);

/* What a student's `id` is to be once they have been matched. */
enum id_policy {
    IDS_AS_GIVEN,   /* the roster's, which a newcomer must have */
    IDS_OR_OTHERS,  /* the same, but another ID stands in for a newcomer's that is empty */
    IDS_OF_MEMBERS, /* as that, but a member keeps the one that the set has */
};

/* Gives each matched student a folder. A member keeps theirs, with all else that the set knows of
 * them and the roster does not say. */
void class_list_settle(struct students *students, const struct students *members,
                       enum id_policy policy);

/* Remarks on every student of the file at `path` whose folder will not do. */
enum exit_status class_list_check(const struct students *students, const char *path);

#endif
