#include "class/csv_table.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "base/array.h"
#include "base/text.h"
#include "class/csv_cell.h"
#include "common/cli/buffer.h"
#include "common/cli/cli.h"

const char *cell_at(const struct cells *cells, int column)
{
    return column >= 0 && column < cells->count && cells->items[column] ? cells->items[column] : "";
}

void set_cell(struct cells *cells, int column, const char *text)
{
    if (column >= cells->count)
        cells->items = cli_need(realloc(cells->items, (size_t)(column + 1) * sizeof *cells->items));
    while (cells->count <= column)
        cells->items[cells->count++] = NULL;
    free(cells->items[column]);
    cells->items[column] = *text ? cli_need(strdup(text)) : NULL;
}

void set_safe_cell(struct cells *cells, int column, const char *text)
{
    char *cell = safe_cell(text ? text : "");
    set_cell(cells, column, cell);
    free(cell);
}

void cells_free(struct cells *cells)
{
    for (int column = 0; column < cells->count; column++)
        free(cells->items[column]);
    free(cells->items);
}

struct cells *csv_table_add_row(struct csv_table *table)
{
    table->rows =
        cli_need(array_grow(table->rows, &table->capacity, table->count + 1, sizeof *table->rows));
    table->rows[table->count] = (struct cells){0};
    return &table->rows[table->count++];
}

/* Adds a row that was read to the table. Excel's "sep=" line is left out, since it would not be
 * true of what is written. The empty cells that a spreadsheet puts at the end of a row are left out
 * too. */
static void take_row(struct csv_table *table, const struct csv_row *row)
{
    if (row->line < table->found.line && strncasecmp(row_cell(row, 0), "sep=", 4) == 0)
        return;
    if (row->line == table->found.line)
        table->header = table->count;
    struct cells *cells = csv_table_add_row(table);
    for (int column = row->count - 1; column >= 0; column--)
        if (*row_cell(row, column))
            set_cell(cells, column, row_cell(row, column));
    table->width = max_int(table->width, cells->count);
}

enum table_file csv_table_parse(struct csv_table *table, const char *text, header_fn *likeness,
                                const char *path)
{
    struct csv_reader reader;
    struct csv_row row = {0};
    const bool is_ours = csv_reader_open(&reader, text, likeness, NULL, &table->found);
    csv_reader_rewind(&reader, text);
    while (is_ours && csv_reader_next_row(&reader, &row))
        take_row(table, &row);
    const bool is_whole = !reader.has_open_quote;
    if (!is_whole)
        cli_remark("%s:%d: a quote in this row is not closed", path, row.line);
    row_free(&row);
    csv_reader_close(&reader);
    return !is_ours ? TABLE_FOREIGN : is_whole ? TABLE_READ : TABLE_UNREADABLE;
}

enum table_file csv_table_read(struct csv_table *table, const char *path, header_fn *likeness)
{
    *table = (struct csv_table){0};
    struct stat file;
    if (stat(path, &file) != 0 ? errno == ENOENT : !S_ISREG(file.st_mode) || file.st_size == 0)
        return TABLE_ABSENT;
    FILE *in = fopen(path, "r");
    struct buffer text = {0};
    enum table_file result = TABLE_UNREADABLE;
    if (!in || !buffer_read(&text, in, INT_MAX))
        cli_failure(path, CAVE_IO_ERROR);
    else
        result = csv_table_parse(table, text_after_mark(text.text), likeness, path);
    if (result == TABLE_READ && strlen(text.text) < text.length) {
        cli_remark("%s has a NUL byte, which would hide the rows after it; save it as CSV in UTF-8",
                   path);
        result = TABLE_UNREADABLE;
    }
    if (in)
        fclose(in);
    free(text.text);
    return result;
}

static void write_rows(FILE *out, const struct csv_table *table)
{
    int width = 0;
    for (int row = 0; row < table->count; row++)
        width = max_int(width, table->rows[row].count);
    for (int row = 0; row < table->count; row++)
        for (int column = 0; column < width; column++) {
            write_cell(out, cell_at(&table->rows[row], column));
            fputc(column == width - 1 ? '\n' : ',', out);
        }
}

void csv_table_write(FILE *out, const void *table)
{
    struct buffer text;
    write_rows(buffer_open(&text), table);
    buffer_close(&text);
    fprintf(out, "%s%s",
            text_ascii_prefix(text.text, text.length) < text.length ? "\xef\xbb\xbf" : "",
            text.text);
    free(text.text);
}

void csv_table_free(struct csv_table *table)
{
    for (int row = 0; row < table->count; row++)
        cells_free(&table->rows[row]);
    free(table->rows);
    row_free(&table->found);
}

bool has_header_like(const char *head, header_fn *likeness)
{
    struct csv_reader reader;
    struct csv_row header = {0};
    const bool has_header =
        csv_reader_open(&reader, text_after_mark(head), likeness, NULL, &header);
    row_free(&header);
    csv_reader_close(&reader);
    return has_header;
}
