/* Who is in a set: from --count, from a list of one student a line, or from a gradebook. */
#ifndef CLASS_ROSTER_ROSTER_H
#define CLASS_ROSTER_ROSTER_H

#include "class/roster/request.h"

/* Fills the roster with its students, and remarks on every line that will not do. */
enum exit_status roster_make(struct roster *roster, const struct roster_request *request);
void roster_free(struct roster *roster);

#endif
