/* What the headers of gradebooks call their columns. */
#ifndef CLASS_ROSTER_COLUMNS_H
#define CLASS_ROSTER_COLUMNS_H

#include "class/csv_reader.h"

#define BOTH_NAMES "first and last name"

enum { NO_COLUMN = -1, MAX_ID_SOURCES = 32 };

/* One column, or a first and a last name. */
struct cell_source {
    int column, second;
};

struct columns {
    struct cell_source ids[MAX_ID_SOURCES]; /* all that could be the ID, the best first */
    int id_count;
    struct cell_source name, both_names;
    int section, role;
};

/* A header_fn for gradebooks. Its context is the title of the ID column that the user named, or
 * NULL. */
int header_likeness(const void *id_column, const struct csv_row *above, const struct csv_row *row,
                    const struct csv_row *below);

struct columns find_columns(const struct csv_row *header);

/* Finds the column that --id names, or gives NO_COLUMN. `title` may also be BOTH_NAMES, or "name"
 * for the name however the header gives it. */
struct cell_source find_source(const struct csv_row *header, const char *title);

/* Whether two titles are the same but for case, spacing and punctuation. */
bool same_title(const char *one, const char *other);

#endif
