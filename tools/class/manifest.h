/* The rows of a set's manifest.csv and dropped.csv. */
#ifndef CLASS_MANIFEST_H
#define CLASS_MANIFEST_H

#include <stdio.h>

#include <cave/cave.h>

#include "base/table.h"
#include "class/csv_table.h"
#include "common/files/guard.h"

enum manifest_column {
    MANIFEST_STUDENT,
    MANIFEST_PATH,
    MANIFEST_GRADE,
    MANIFEST_ROUTE,
    MANIFEST_NAME,
    MANIFEST_SECTION,
    MANIFEST_STEPS,
    MANIFEST_COLUMNS
};

/* It owns its cells. NULL is an empty one. */
struct manifest_row {
    char *cells[MANIFEST_COLUMNS];
    struct cells added; /* under struct added_columns */
};

/* The columns that a teacher has added to any of a set's lists. All zeros is none. */
struct added_columns {
    struct cells titles;
    struct table keys; /* a title, and how many columns before it in its file have the same */
};

void added_columns_free(struct added_columns *added);

void manifest_row_free(struct manifest_row *row);

/* Fills in the grade, the route and the steps. */
void manifest_describe(struct manifest_row *row, const struct cave *cave, enum cave_rules rules);

void manifest_write_header(FILE *out, const struct added_columns *added);
void manifest_write_row(FILE *out, const struct manifest_row *row,
                        const struct added_columns *added);

typedef void manifest_row_fn(void *context, struct manifest_row row);

/* Hands over each row of the file, in any release's form or as a spreadsheet saved it again. With
 * NULL for `added`, a teacher's own columns are passed over. */
enum table_file manifest_read(const char *path, struct added_columns *added, manifest_row_fn *take,
                              void *context);

/* Whether a manifest has the columns that came in with recipes, so that its set must have one. */
bool manifest_implies_recipe(const char *path);

extern const struct file_kind manifest_kind;

#endif
