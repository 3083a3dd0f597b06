/* What the headers of gradebooks call their columns. */
#ifndef CLASS_COLUMNS_H
#define CLASS_COLUMNS_H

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

/* A header_fn, whose context is a column that the user named, or NULL. */
int header_likeness(const void *id_column, const struct csv_row *above, const struct csv_row *row,
                    const struct csv_row *below);

struct columns find_columns(const struct csv_row *header);

/* For --id. It also takes BOTH_NAMES, and "name" for the name however the header gives it. */
struct cell_source find_source(const struct csv_row *header, const char *title);

/* Whether they are the same but for case, spacing and punctuation. */
bool same_title(const char *one, const char *other);

#endif
