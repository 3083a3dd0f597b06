/* Who is in a set: from --count, from a list of one student a line, or from a gradebook. */
#ifndef CLASS_ROSTER_ROSTER_H
#define CLASS_ROSTER_ROSTER_H

#include "class/roster/class_list.h"

/* What the command line says about the roster. Each text is NULL unless it was given. */
struct roster_request {
    const char *path;
    int count; /* of numbered students, if there is no path */
    const char *id_column, *encoding;
    bool force;
};

/* What a set has to say about how its roster is read. */
struct existing_set {
    const struct students *members;
    const char *id_column, *encoding; /* from its recipe, or NULL */
    bool keeps_seed;                  /* its seed is this run's */
    bool is_set_aside;                /* the run takes nothing from its recipe */
};

/* All zeros is an empty roster. */
struct roster {
    struct students students;
    char *id_column; /* NULL unless it was read as a table */
};

/* Fills the roster with its students, and remarks on every line that will not do. */
enum exit_status roster_make(struct roster *roster, const struct roster_request *request,
                             const struct existing_set *existing);
void roster_free(struct roster *roster);

#endif
