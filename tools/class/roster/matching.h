/* Finding each student of a roster among the members of a set.
 *
 * A student is a member if they share an ID of one kind, which nobody else on either side has. All
 * such IDs are compared at once, so that any two which disagree come to light. Those who are left
 * over are then tried by ever weaker evidence: IDs without their leading zeros, folders, what an
 * earlier release took for an ID, and last a name. A name counts only if one side has no ID. */
#ifndef CLASS_ROSTER_MATCHING_H
#define CLASS_ROSTER_MATCHING_H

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

/* Sets each student's `member` and `known_by`. False, after a remark on each row, if the IDs
 * contradict each other or cannot tell two people apart. */
bool match_students(struct students *students, const struct students *members,
                    struct id_source source);

/* Takes from every student each ID that another has too. */
void drop_shared_ids(struct students *students);

/* Whether a member is known by more than a name, a running number or some other unfit ID. */
bool has_sure_id(const struct student *student, const struct students *class);

#endif
