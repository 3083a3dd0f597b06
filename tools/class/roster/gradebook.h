/* A roster that is a table: which rows are students, and which column says who they are. */
#ifndef CLASS_ROSTER_GRADEBOOK_H
#define CLASS_ROSTER_GRADEBOOK_H

#include "class/roster/class_list.h"

struct gradebook {
    const char *path, *text;
    const char *id_column; /* NULL to choose one */
    const struct students *members;
    bool favours_members; /* prefer the ID column that holds the IDs which the set has */
};

/* Whether the text has a header, and is a gradebook at all. */
bool has_header(const struct gradebook *book);

/* Whether the header row is itself a student of the set, as it is in a set that took each whole
 * line for a student. */
bool header_is_a_member(const struct gradebook *book);

/* Reads the students, and remarks on the rows taken and skipped. The caller frees *id_column, which
 * names the ID column as --id would. */
enum exit_status gradebook_read(const struct gradebook *book, struct students *students,
                                char **id_column);

#endif
