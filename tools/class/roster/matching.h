/* Finding each student of a roster among the members of a set.
 *
 * A student is a member if they share an ID of one kind, which nobody else on either side has. All
 * such IDs are compared at once, so that any two which disagree come to light. Those who are left
 * over are then tried by ever weaker evidence: IDs without their leading zeros, folders, what an
 * earlier release took for an ID, and last a name. A name counts only if one side has no ID. */
#ifndef CLASS_ROSTER_MATCHING_H
#define CLASS_ROSTER_MATCHING_H

#include "class/roster/same_person.h"

/* Sets each student's `member` and `known_by`. False, after a remark on each row, if the IDs
 * contradict each other or cannot tell two people apart. */
bool match_students(struct students *students, const struct students *members,
                    struct id_source source);

#endif
