/* A roster that is a table, held whole.
 *
 * A text is a table if it has a header with a known title. Failing that, it is one if most of its
 * rows have three cells or more, or have two with a mark in one, or with addresses below a header.
 * Its top row is then a header if it has words where the rows below have addresses or figures. */
#ifndef CLASS_ROSTER_GRADEBOOK_H
#define CLASS_ROSTER_GRADEBOOK_H

#include "class/roster/columns.h"
#include "class/student.h"

/* All zeros is an empty one. */
struct gradebook {
    const char *path;
    struct csv_row header; /* which has no cells if there is none */
    struct csv_row points; /* the row of each column's maximum, once it has been skipped */
    struct csv_row *rows;  /* those below the header */
    int count, capacity;
    int width;  /* the number of columns */
    int titles; /* how many rows at the top of a table with no header are narrower than the rest */
    int addresses; /* the first column that is full of them, or NO_COLUMN */
    struct columns columns;
};

enum roster_form { FORM_LIST, FORM_TABLE, FORM_BROKEN /* which has had a remark */ };

/* `id_column` is one that the user has named, or NULL. With a number for it, any text is a table if
 * `is_certain`. A row with a member's ID is no header. gradebook_free() must follow. */
enum roster_form gradebook_read(struct gradebook *book, const char *path, const char *text,
                                const char *id_column, bool is_certain,
                                const struct students *members);
void gradebook_free(struct gradebook *book);

/* Returns what --id would call a source: its title, or else its number. The caller frees it. */
char *source_name(const struct gradebook *book, struct cell_source source);

/* Remarks with the top row, and the number of each of its columns. */
void show_columns(const struct gradebook *book);

#endif
