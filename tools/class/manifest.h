/* A set's manifest.csv and dropped.csv, which have a row for each student. */
#ifndef CLASS_MANIFEST_H
#define CLASS_MANIFEST_H

#include <stdio.h>

#include <cave/cave.h>

#include "class/student.h"
#include "common/files/guard.h"

/* The columns of a set's lists that come after `steps`: `ids`, and those that a teacher has added.
 * All zeros is none. */
struct added_columns {
    bool has_ids; /* the column `ids`, which is there once an export has given any */
    struct cells titles;
    struct table keys; /* a title, and how many columns before it in its file have the same */
};

void added_columns_free(struct added_columns *added);

/* Fills in the student's grade, route and steps. */
void manifest_describe(struct student *student, const struct cave *cave, enum cave_rules rules);

void manifest_write_header(FILE *out, const struct added_columns *added);
void manifest_write_row(FILE *out, const struct student *student,
                        const struct added_columns *added);

struct manifest {
    enum table_file found;
    struct students rows; /* every text but the folder is there, though it may be empty */
    bool implies_recipe;  /* it has the columns that came in with recipes */
};

/* Reads the file in any release's form, or as a spreadsheet saved it again. The caller frees the
 * rows. */
struct manifest manifest_read(const char *path, struct added_columns *added);

extern const struct file_kind manifest_kind;

#endif
