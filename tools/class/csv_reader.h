/* Tables that spreadsheets save as text, parsed by libcsv. */
#ifndef CLASS_CSV_READER_H
#define CLASS_CSV_READER_H

#include <stdbool.h>

#include <csv.h>

#include "base/pool.h"

/* All zeros is an empty row. */
struct csv_row {
    int line;          /* where it starts */
    int count, filled; /* its cells, and those of them that are not empty */
    int capacity, *starts;
    struct pool text;
};

/* Returns a cell without its quotes and the spaces around it. It is empty for a column that the row
 * lacks, such as -1. */
const char *row_cell(const struct csv_row *row, int column);
/* The first column with just that title, or else with it in other letter case; or -1. */
int row_find(const struct csv_row *header, const char *title);

void row_free(struct csv_row *row);

struct csv_reader {
    struct csv_parser parser;
    const char *next;
    int line;
    bool has_open_quote; /* the rows ended early, at one with a quote that is not closed */
};

/* Reads the next row that is not empty into `row`, reusing its memory. False after the last, or at
 * a quote that is not closed. */
bool csv_reader_next_row(struct csv_reader *reader, struct csv_row *row);
void csv_reader_close(struct csv_reader *reader);

/* How much like a header `row` is, or 0 for not at all. Its neighbours may be empty. */
typedef int header_fn(const void *context, const struct csv_row *above, const struct csv_row *row,
                      const struct csv_row *below);

/* Opens `text` just below the likeliest header near its top, with whichever separator suits that
 * best. False if there is none. csv_reader_close() and row_free() must follow either way. */
bool csv_reader_open(struct csv_reader *reader, const char *text, header_fn *likeness,
                     const void *context, struct csv_row *header);

/* The separators that spreadsheets and learning systems write. */
#define CSV_SEPARATORS ",;\t|:"

/* Opens `text` at its top. A separator of 0 makes each line one cell. */
void csv_reader_start(struct csv_reader *reader, const char *text, char separator);

/* Goes back to the top of the text that was opened, with the same separator. */
void csv_reader_rewind(struct csv_reader *reader, const char *text);

#endif
