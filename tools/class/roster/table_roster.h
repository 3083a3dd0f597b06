/* Making a roster from a table: which column is the ID in this run, and whether the set goes by it
 * afterwards. */
#ifndef CLASS_ROSTER_TABLE_ROSTER_H
#define CLASS_ROSTER_TABLE_ROSTER_H

#include "class/roster/request.h"

/* Takes the students from the roster's gradebook, and leaves only their rows in it. */
enum exit_status roster_from_table(struct roster *roster, const struct roster_request *request);

#endif
