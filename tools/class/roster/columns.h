/* What a gradebook's columns hold, as far as their titles tell. */
#ifndef CLASS_ROSTER_COLUMNS_H
#define CLASS_ROSTER_COLUMNS_H

#include "class/csv_reader.h"
#include "class/identity.h"

#define BOTH_NAMES "first and last name"

enum { NO_COLUMN = -1, MAX_ID_COLUMNS = 48 };

/* One column, or a first and a last name. */
struct cell_source {
    int column, second;
};

/* Why a column cannot be the ID, the worst first. */
enum flaw { FLAW_CHANGES, FLAW_RUNNING, FLAW_ROUNDED, FLAW_EMPTY, FLAW_SHARED, NO_FLAW };

struct id_column {
    struct cell_source source;
    enum id_kind kind;
    enum flaw flaw; /* once judge_id_columns() has seen its cells */
    int line;       /* of the first row with that flaw */
};

struct columns {
    struct id_column ids[MAX_ID_COLUMNS]; /* all that could be the ID, the best first */
    int id_count;
    struct cell_source name, both_names, section;
    int role;
};

/* A header_fn for gradebooks. Its context is the title of the ID column that the user named, or
 * NULL. */
int header_likeness(const void *id_column, const struct csv_row *above, const struct csv_row *row,
                    const struct csv_row *below);

/* The header may be empty. `addresses` is a column that is known to hold them, or NO_COLUMN. */
struct columns find_columns(const struct csv_row *header, int addresses);

/* Finds the name under German, French or Spanish titles. It is never taken for the ID, since such a
 * header may well have a better one. */
struct cell_source translated_name(const struct csv_row *header);

/* Returns the index in `ids` of that source, which is added at the end if it is not there. */
int add_id_column(struct columns *columns, struct cell_source source, enum id_kind kind);

/* Finds the column that a user names by its title or its number, or two of them as in "4+3". The
 * title may also be BOTH_NAMES, or "name" however the header gives that. NO_COLUMN if there is no
 * such column among `width`. */
struct cell_source find_source(const struct csv_row *header, int width, const char *name);

/* Whether a user's name for a column is made of numbers, and not of titles. */
bool is_column_number(const char *name);

/* The kind of ID that a title means, or ID_OTHER. */
enum id_kind kind_of_title(const char *title);

/* Whether two titles are the same but for case, spacing and punctuation. */
bool same_title(const char *one, const char *other);

/* Returns a row's text from that source, without the # that Brightspace puts before an ID. The
 * caller frees it. */
char *text_from(const struct csv_row *row, struct cell_source source);

#endif
