#include "class/roster/gradebook.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "common/cli/short_list.h"

enum { SAMPLED_ROWS = 100, MAX_ROWS = 2 * MAX_SET /* since some are no students */ };

/* How a separator divides the first rows of a text. Each is a count of rows. */
struct division {
    char separator;
    int rows, divided, wide, addressed;
    int marked;          /* of the divided, those with a mark */
    bool has_title_pair; /* the first of the divided has no address */
};

/* A spreadsheet puts empty cells round a list too, so those are not counted. */
static int cells_spanned(const struct csv_row *row)
{
    int first = 0, last = row->count - 1;
    while (!*row_cell(row, first))
        first++;
    while (!*row_cell(row, last))
        last--;
    return last - first + 1;
}

static bool has_an_address(const struct csv_row *row)
{
    for (int column = 0; column < row->count; column++)
        if (is_address(row_cell(row, column)))
            return true;
    return false;
}

static bool has_a_mark(const struct csv_row *row)
{
    for (int column = 0; column < row->count; column++)
        if (is_figure(row_cell(row, column)) && strcspn(row_cell(row, column), ".,%") <= 3)
            return true;
    return false;
}

static struct division divide(const char *text, char separator)
{
    struct division found = {.separator = separator};
    struct csv_reader reader;
    struct csv_row row = {0};
    csv_reader_start(&reader, text, separator);
    for (; found.rows < SAMPLED_ROWS && csv_reader_next_row(&reader, &row); found.rows++) {
        found.wide += cells_spanned(&row) > 2;
        if (row.filled < 2)
            continue;
        found.has_title_pair |= found.divided++ == 0 && !has_an_address(&row);
        found.addressed += has_an_address(&row);
        found.marked += has_a_mark(&row);
    }
    row_free(&row);
    csv_reader_close(&reader);
    return found;
}

/* A name and an address on every line is a plain list. */
static bool makes_a_table(struct division found)
{
    return 2 * found.wide > found.rows || (found.marked > 0 && 2 * found.marked >= found.rows) ||
           (found.has_title_pair && 2 * found.addressed >= found.rows);
}

static int merit_of(struct division found)
{
    return makes_a_table(found) * 4 * SAMPLED_ROWS + 2 * found.addressed + found.wide +
           found.divided;
}

/* Names and decimals have commas in them, and times have colons, so those two win no tie. */
static struct division best_division(const char *text)
{
    struct division best = {0};
    for (const char *separator = "\t;|,:"; *separator; separator++) {
        const struct division next = divide(text, *separator);
        if (merit_of(next) > merit_of(best))
            best = next;
    }
    return best;
}

static bool take_rows(struct gradebook *book, struct csv_reader *reader)
{
    struct csv_row row = {0};
    for (; book->count <= MAX_ROWS && csv_reader_next_row(reader, &row);
         row = (struct csv_row){0}) {
        book->rows = cli_need(array_grow(book->rows, &book->capacity, book->count + 1, sizeof row));
        book->rows[book->count++] = row;
    }
    if (reader->has_open_quote)
        cli_remark("%s:%d: a quote in this row is not closed", book->path, row.line);
    else if (book->count > MAX_ROWS)
        cli_remark("%s: there are more students than the limit of %d", book->path, MAX_SET);
    row_free(&row);
    return !reader->has_open_quote && book->count <= MAX_ROWS;
}

/* A tutor's address is beside many students, and is none of theirs. */
static bool holds_own_addresses(const struct gradebook *book, int column)
{
    struct lookup seen = {0};
    int filled = 0, addresses = 0;
    if (has_word_of(row_cell(&book->header, column),
                    "parent parents guardian emergency advisor adviser supervisor tutor teacher "
                    "instructor marker"))
        return false;
    for (int i = 0; i < book->count; i++) {
        const char *cell = row_cell(&book->rows[i], column);
        filled += *cell != '\0';
        addresses += is_address(cell);
        if (is_address(cell))
            lookup_add(&seen, cell, i);
    }
    const int distinct = seen.keys.count;
    lookup_free(&seen);
    return 2 * addresses >= filled && 4 * addresses >= book->count && 2 * distinct > addresses;
}

/* Returns the column of addresses, if there is just one. */
static int find_addresses(struct gradebook *book)
{
    int found = 0;
    for (int column = book->width - 1; column >= 0; column--)
        if (holds_own_addresses(book, column)) {
            book->addresses = column;
            found++;
        }
    return found == 1 ? book->addresses : NO_COLUMN;
}

/* Whether a cell of the top row is a word above figures, and not one that stands for a mark. */
static bool heads_figures(const struct gradebook *book, int column)
{
    int figures = 0, others = 0;
    for (int i = book->titles + 1; i < book->count; i++) {
        const char *cell = row_cell(&book->rows[i], column);
        figures += is_figure(cell);
        others += !is_placeholder(cell) && !is_figure(cell);
    }
    const char *top = row_cell(&book->rows[book->titles], column);
    return figures > others && strlen(top) > 2 && !is_figure(top) && !is_placeholder(top) &&
           !has_word_of(top, "abs absent excused exempt late missing");
}

static bool starts_with_a_header(const struct gradebook *book, const struct students *members)
{
    const struct csv_row *top = &book->rows[book->titles];
    if (has_an_address(top) || book->titles + 1 == book->count)
        return false;
    bool has_title =
        !is_placeholder(row_cell(top, book->addresses)) || translated_name(top).column != NO_COLUMN;
    for (int column = 0; column < top->count; column++) {
        const char *cell = row_cell(top, column);
        if (*cell && (strcmp(cell, row_cell(top + 1, column)) == 0 ||
                      students_find(members, cell) != NOBODY))
            return false;
        has_title = has_title || (book->addresses == NO_COLUMN && heads_figures(book, column));
    }
    return has_title;
}

/* Takes the top row for the header, and drops the titles above it. */
static void take_header(struct gradebook *book)
{
    book->header = book->rows[book->titles];
    book->width = book->header.count;
    for (int i = 0; i < book->titles; i++)
        row_free(&book->rows[i]);
    book->count -= book->titles + 1;
    memmove(book->rows, book->rows + book->titles + 1, (size_t)book->count * sizeof *book->rows);
    book->titles = 0;
}

/* For a table with no known title, of which the middle row is taken to be typical. */
static int find_shape(struct gradebook *book, const struct students *members)
{
    const struct csv_row *typical = &book->rows[book->count / 2];
    book->width = typical->count;
    while (book->rows[book->titles].filled < min_int(typical->filled, 3) &&
           !has_an_address(&book->rows[book->titles]))
        book->titles++;
    const int addresses = find_addresses(book);
    if (starts_with_a_header(book, members))
        take_header(book);
    return addresses;
}

/* A header of one cell above rows of three is only a title. */
static bool open_at_known_header(struct gradebook *book, struct csv_reader *reader,
                                 const char *text, const char *title, struct division division)
{
    if (csv_reader_open(reader, text, header_likeness, title, &book->header) &&
        (book->header.filled > 1 || csv_get_delim(&reader->parser) || title ||
         2 * division.wide <= division.rows))
        return true;
    row_free(&book->header);
    csv_reader_close(reader);
    csv_reader_start(reader, text, division.separator);
    return false;
}

enum roster_form gradebook_read(struct gradebook *book, const char *path, const char *text,
                                const char *id_column, bool is_certain,
                                const struct students *members)
{
    *book = (struct gradebook){path, .addresses = NO_COLUMN};
    const bool is_numbered = id_column && is_column_number(id_column);
    const struct division division = best_division(text);
    struct csv_reader reader;
    const bool is_known =
        open_at_known_header(book, &reader, text, is_numbered ? NULL : id_column, division);
    const bool is_table = is_known || makes_a_table(division) ||
                          (is_numbered && (is_certain || 2 * division.divided > division.rows));
    const bool is_whole = is_table && take_rows(book, &reader);
    csv_reader_close(&reader);
    if (!is_whole)
        return is_table ? FORM_BROKEN : FORM_LIST;
    book->width = book->header.count;
    const int addresses =
        is_known || book->count == 0 ? find_addresses(book) : find_shape(book, members);
    book->columns = find_columns(&book->header, addresses);
    return FORM_TABLE;
}

void gradebook_free(struct gradebook *book)
{
    row_free(&book->header);
    row_free(&book->points);
    for (int i = 0; i < book->count; i++)
        row_free(&book->rows[i]);
    free(book->rows);
    *book = (struct gradebook){0};
}

char *source_name(const struct gradebook *book, struct cell_source source)
{
    const struct cell_source both = book->columns.both_names;
    const char *title = row_cell(&book->header, source.column);
    if (source.second == NO_COLUMN)
        return cli_need(*title && !is_column_number(title) ? strdup(title)
                                                           : text_format("%d", source.column + 1));
    if (source.column == both.column && source.second == both.second)
        return cli_need(strdup(BOTH_NAMES));
    return cli_need(book->header.count
                        ? text_format("%s+%s", title, row_cell(&book->header, source.second))
                        : text_format("%d+%d", source.column + 1, source.second + 1));
}

void show_columns(const struct gradebook *book)
{
    if (book->header.count == 0 && book->count == 0)
        return;
    const struct csv_row *top = book->header.count ? &book->header : &book->rows[book->titles];
    struct short_list cells = {0};
    for (int column = 0; column < top->count; column++) {
        FILE *out = short_list_next(&cells);
        if (out)
            fprintf(out, "%d '%s'", column + 1, row_cell(top, column));
    }
    char *text = short_list_close(&cells);
    cli_remark("%s:%d: the columns are %s", book->path, top->line, text);
    free(text);
}
