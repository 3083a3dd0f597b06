/* A .csv file that the toolkit wrote, and that a teacher may since have added to and saved from a
 * spreadsheet. It is held whole, so that every cell can be written back as it was found. */
#ifndef CLASS_CSV_TABLE_H
#define CLASS_CSV_TABLE_H

#include <stdio.h>

#include "class/csv_reader.h"

/* A row that can be changed. All zeros is an empty one. */
struct cells {
    char **items;
    int count;
};

/* Returns a cell's text, which is empty for a column that the row lacks, such as -1. */
const char *cell_at(const struct cells *cells, int column);

/* Copies `text`, and widens the row if need be. */
void set_cell(struct cells *cells, int column, const char *text);

/* The same for users' text, which goes through safe_cell(). It may be NULL. */
void set_safe_cell(struct cells *cells, int column, const char *text);

void cells_free(struct cells *cells);

/* All zeros is a table with no rows. */
struct csv_table {
    struct cells *rows;
    int count, capacity;
    int header;           /* the header's row; any above it are titles */
    struct csv_row found; /* the header as it was read, for row_find() */
    int width;            /* of the widest row that was read */
};

enum table_file { TABLE_ABSENT, TABLE_READ, TABLE_FOREIGN, TABLE_UNREADABLE };

/* Reads a table. The file is foreign if `likeness` finds no header in it. Only an unreadable one
 * gets a remark. csv_table_free() follows either way. */
enum table_file csv_table_read(struct csv_table *table, const char *path, header_fn *likeness);

/* The same for a text that has been read, into an empty table. */
enum table_file csv_table_parse(struct csv_table *table, const char *text, header_fn *likeness,
                                const char *path);

/* Returns the new row, which is good until the next is added. */
struct cells *csv_table_add_row(struct csv_table *table);

/* An output_fn that writes a table with commas, and with every row as wide as the widest. One that
 * is not all ASCII gets a byte-order mark, without which Excel would not take it for UTF-8. */
void csv_table_write(FILE *out, const void *table);

void csv_table_free(struct csv_table *table);

/* Whether `likeness` finds a header near the top of `head`, which is the start of a file. */
bool has_header_like(const char *head, header_fn *likeness);

#endif
