/* A roster that is a table: which rows are students, and which column says who they are. */
#ifndef CLASS_GRADEBOOK_H
#define CLASS_GRADEBOOK_H

#include "class/class_list.h"

struct gradebook {
    const char *path, *text;
    const char *id_column; /* NULL to choose one */
    const struct students *members;
    bool favours_members; /* that choice goes to the column that holds the IDs which the set has */
};

/* Whether the text has a header, and is a gradebook at all. */
bool has_header(const struct gradebook *book);

/* Whether its header has a cave, as it does in a set that took each whole line for a student. */
bool header_is_a_member(const struct gradebook *book);

/* Says what it took and skipped. The caller frees *id_column, which names that column for --id. */
enum exit_status gradebook_read(const struct gradebook *book, struct students *students,
                                char **id_column);

#endif
