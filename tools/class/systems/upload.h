/* The column of an export that marks go into, and the file that imports them. */
#ifndef CLASS_SYSTEMS_UPLOAD_H
#define CLASS_SYSTEMS_UPLOAD_H

#include "class/roster/gradebook.h"

struct mark_column {
    int column;     /* or NO_COLUMN */
    double maximum; /* or 0 if the export gives none */
};

/* Finds the column that has just that title, or else has it with what a system adds. A worksheet
 * has only one, so `title` does not matter there, and may be NULL anywhere. False, after a remark,
 * if a title fits no column of marks, or several. */
bool find_mark_column(struct mark_column *found, const struct gradebook *book, const char *title);

/* Reads a cell such as "41", "41.5" or "41,5". False if it holds anything else. */
bool read_mark(const char *cell, double *mark);

/* Whether a cell of the export is empty, or holds only a system's word for no mark. */
bool is_unmarked(const char *cell);

struct upload {
    const struct gradebook *book;
    int column;
    char **marks; /* for each row, or NULL to leave the row out */
};

/* An output_fn for a struct upload. It writes only the columns that say who each student is, those
 * that the system's import requires, and the marks. */
void write_upload(FILE *out, const void *data);

#endif
