/* Weighing whether a student on a roster and a member of a set are one person. */
#ifndef CLASS_ROSTER_SAME_PERSON_H
#define CLASS_ROSTER_SAME_PERSON_H

#include "class/student.h"

/* What the `id` of a roster's students is. */
struct id_source {
    const char *path;
    enum id_kind kind;
    bool is_table;
    bool is_sets;     /* it is the set's own, so it can be compared with the members' `id` */
    bool was_named;   /* by --id, so it overrules the other IDs */
    bool is_running;  /* it looks like a running number, so it must not go against a name */
    bool starts_anew; /* the caves are all to be replaced, so only a folder's name counts */
};

/* Returns the name_key() of a student's name, which is empty if none is known. A line of a list may
 * be a name. The caller frees it. */
char *key_of_name(const struct student *student);

/* Whether both have names, and those are not the same. */
bool names_differ(const struct student *student, const struct student *member);

/* Whether a student of that class is known by more than a name, a running number or some other
 * unfit ID. */
bool has_sure_id(const struct student *student, const struct students *class);

/* For two who share an ID: whether the rest of what is known says that they are two people. */
bool seems_someone_else(const struct id_source *source, const struct student *student,
                        const struct student *member);

/* For two who share only a name: whether they have IDs of one kind, which show that they are two
 * people. */
bool are_told_apart(const struct id_source *source, const struct student *student,
                    const struct student *member, const struct students *members);

#endif
