/* What is asked of a roster, and what comes of reading it. */
#ifndef CLASS_ROSTER_REQUEST_H
#define CLASS_ROSTER_REQUEST_H

#include "class/roster/gradebook.h"
#include "class/student.h"

/* Columns, each by its title or its number; and iconv's name for the encoding. Any may be NULL. */
struct roster_settings {
    const char *id_column, *name_column, *section_column, *encoding;
};

struct roster_request {
    const char *path;
    int count;                          /* of numbered students, if there is no path */
    struct roster_settings given, kept; /* on the command line, and by the set's recipe */
    const struct students *members;     /* those who are in the set already */
    bool force;                         /* it may be another class's roster */
    bool starts_anew;                   /* the members' caves are all to be replaced */
    bool is_for_marks;           /* the members are those of cavemark's results, not a set's */
    bool may_go_by_participants; /* Moodle's, if nothing else says who is who */
    const char *text;            /* what an earlier run read from `path`, or NULL to read it */
};

/* All zeros is an empty roster. */
struct roster {
    struct students students;
    char *id_column; /* the column that the set is to go by from now on, or NULL for no change */
    char *text;      /* of its file, in UTF-8 */
    struct gradebook book; /* which has a row for each student, or none if it is a list */
};

#endif
