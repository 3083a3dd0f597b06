/* The rows of a set's manifest.csv and dropped.csv. */
#ifndef COMMON_MANIFEST_H
#define COMMON_MANIFEST_H

#include <stdio.h>

#include <cave/cave.h>

#include "common/cli.h"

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
};

void manifest_row_free(struct manifest_row *row);

/* Fills in the grade, the route and the steps. */
void manifest_describe(struct manifest_row *row, const struct cave *cave, enum cave_rules rules);

void manifest_write_header(FILE *out);
void manifest_write_row(FILE *out, const struct manifest_row *row);

enum manifest_file { MANIFEST_ABSENT, MANIFEST_READ, MANIFEST_FOREIGN, MANIFEST_UNREADABLE };

typedef void manifest_row_fn(void *context, struct manifest_row row);

/* Hands over each row of the file, in any release's form or as a spreadsheet saved it again. Only
 * an unreadable file gets a remark. */
enum manifest_file manifest_read(const char *path, manifest_row_fn *take, void *context);

#endif
