#include "common/spreadsheet.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "common/cli.h"

enum { TOP_ROWS = 20, MAX_COLUMNS = 16384 /* as in Excel */, BLOCK = 1 << 16 };

const char *row_cell(const struct row *row, int column)
{
    return column >= 0 && column < row->count ? row->text.bytes + row->starts[column] : "";
}

void row_free(struct row *row)
{
    free(row->starts);
    pool_free(&row->text);
    *row = (struct row){0};
}

struct filling {
    struct row *row;
    bool is_complete;
};

static void add_cell(void *text, size_t length, void *context)
{
    struct row *row = ((struct filling *)context)->row;
    const char *start = length ? text : "";
    if (row->count == MAX_COLUMNS)
        return;
    for (; length > 0 && *start == ' '; length--) /* libcsv leaves those inside quotes */
        start++;
    while (length > 0 && start[length - 1] == ' ')
        length--;
    row->starts =
        cli_need(array_grow(row->starts, &row->capacity, row->count + 1, sizeof *row->starts));
    cli_need_memory((row->starts[row->count++] = pool_add(&row->text, start, length)) >= 0);
    row->filled += length > 0;
}

static void end_row(int ending, void *context)
{
    (void)ending;
    ((struct filling *)context)->is_complete = true;
}

/* A line at a time, so as to know each row's number. Stray quotes are let through, since people
 * type them, but not once a cell has run on past its line: it would swallow the rows below. */
static void parse_line(struct sheet *sheet, struct filling *filling)
{
    enum { STRICT = CSV_STRICT | CSV_STRICT_FINI };
    struct csv_parser *parser = &sheet->parser;
    size_t length = strcspn(sheet->next, "\r\n");
    length += strncmp(sheet->next + length, "\r\n", 2) == 0 ? 2 : sheet->next[length] != '\0';
    csv_set_opts(parser, sheet->line > filling->row->line ? STRICT : 0);
    sheet->has_open_quote =
        csv_parse(parser, sheet->next, length, add_cell, end_row, filling) < length;
    cli_need_memory(csv_error(parser) != CSV_ENOMEM);
    sheet->next = sheet->has_open_quote ? "" : sheet->next + length;
    sheet->line++;
    if (*sheet->next || sheet->has_open_quote)
        return;
    csv_set_opts(parser, STRICT);
    sheet->has_open_quote = csv_fini(parser, add_cell, end_row, filling) != 0;
}

bool sheet_next_row(struct sheet *sheet, struct row *row)
{
    do {
        struct filling filling = {row, false};
        row->count = row->filled = row->text.used = 0;
        for (; *sheet->next == '\n' || *sheet->next == '\r'; sheet->next++)
            sheet->line += sheet->next[0] == '\n' || sheet->next[1] != '\n';
        row->line = sheet->line;
        while (*sheet->next && !filling.is_complete)
            parse_line(sheet, &filling);
    } while (row->filled == 0 && *sheet->next);
    return row->filled > 0 && !sheet->has_open_quote;
}

void sheet_close(struct sheet *sheet)
{
    csv_free(&sheet->parser);
}

static void start(struct sheet *sheet, const char *text, char separator)
{
    *sheet = (struct sheet){.next = text, .line = 1};
    csv_init(&sheet->parser, 0);
    csv_set_delim(&sheet->parser, (unsigned char)separator);
    csv_set_blk_size(&sheet->parser, BLOCK);
}

struct candidate {
    char separator;
    int likeness, cells, rows_down;
};

static struct candidate find_header(const char *text, char separator, header_fn *likeness,
                                    const void *context)
{
    struct row rows[TOP_ROWS + 2] = {{0}};
    struct candidate best = {.separator = separator};
    struct sheet sheet;
    int count = 0;
    start(&sheet, text, separator);
    while (count <= TOP_ROWS && sheet_next_row(&sheet, &rows[count + 1]))
        count++;
    for (int i = 1; i <= min_int(count, TOP_ROWS); i++) {
        const int found = likeness(context, &rows[i - 1], &rows[i], &rows[i + 1]);
        if (found > best.likeness)
            best = (struct candidate){separator, found, rows[i].count, i};
    }
    for (int i = 0; i < COUNT_OF(rows); i++)
        row_free(&rows[i]);
    sheet_close(&sheet);
    return best;
}

/* No separator at all comes first, so that a table of one column may have commas in it. Excel's
 * "sep=" line needs no reading: it is a title like any other. */
bool sheet_open(struct sheet *sheet, const char *text, header_fn *likeness, const void *context,
                struct row *header)
{
    static const char separators[] = {'\0', ',', ';', '\t', '|'};
    struct candidate best = {0};
    for (int i = 0; i < COUNT_OF(separators); i++) {
        const struct candidate next = find_header(text, separators[i], likeness, context);
        if (next.likeness > best.likeness ||
            (next.likeness == best.likeness && next.cells > best.cells))
            best = next;
    }
    start(sheet, text, best.separator);
    for (int i = 0; i < best.rows_down; i++)
        sheet_next_row(sheet, header);
    return best.likeness > 0;
}
