/* Neither the separator nor the header's row is known in advance. So the top rows are parsed once
 * with each possible separator, and the caller's header_fn scores every row. The best score picks
 * both. Of separators that tie, the one that gives the header more cells wins, and then the
 * earlier. */
#include "class/csv_reader.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/array.h"
#include "common/cli/cli.h"

enum { TOP_ROWS = 20, MAX_COLUMNS = 16384 /* as in Excel */, BLOCK = 1 << 16 };

const char *row_cell(const struct csv_row *row, int column)
{
    return column >= 0 && column < row->count ? row->text.bytes + row->starts[column] : "";
}

int row_find(const struct csv_row *header, const char *title)
{
    int alike = -1;
    for (int column = 0; column < header->count; column++) {
        if (strcmp(row_cell(header, column), title) == 0)
            return column;
        if (alike < 0 && strcasecmp(row_cell(header, column), title) == 0)
            alike = column;
    }
    return alike;
}

void row_free(struct csv_row *row)
{
    free(row->starts);
    pool_free(&row->text);
    *row = (struct csv_row){0};
}

struct filling {
    struct csv_row *row;
    bool is_complete;
};

static void add_cell(void *text, size_t length, void *context)
{
    struct csv_row *row = ((struct filling *)context)->row;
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

/* Parses one line, so that each row's line number is known. Stray quotes are let through, since
 * people type them, but not once a cell has run on past its line: it would swallow the rows
 * below. */
static void parse_line(struct csv_reader *reader, struct filling *filling)
{
    enum { STRICT = CSV_STRICT | CSV_STRICT_FINI };
    struct csv_parser *parser = &reader->parser;
    size_t length = strcspn(reader->next, "\r\n");
    length += strncmp(reader->next + length, "\r\n", 2) == 0 ? 2 : reader->next[length] != '\0';
    csv_set_opts(parser, reader->line > filling->row->line ? STRICT : 0);
    reader->has_open_quote =
        csv_parse(parser, reader->next, length, add_cell, end_row, filling) < length;
    cli_need_memory(csv_error(parser) != CSV_ENOMEM);
    reader->next = reader->has_open_quote ? "" : reader->next + length;
    reader->line++;
    if (*reader->next || reader->has_open_quote)
        return;
    csv_set_opts(parser, STRICT);
    reader->has_open_quote = csv_fini(parser, add_cell, end_row, filling) != 0;
}

bool csv_reader_next_row(struct csv_reader *reader, struct csv_row *row)
{
    do {
        struct filling filling = {row, false};
        row->count = row->filled = row->text.used = 0;
        for (; *reader->next == '\n' || *reader->next == '\r'; reader->next++)
            reader->line += reader->next[0] == '\n' || reader->next[1] != '\n';
        row->line = reader->line;
        while (*reader->next && !filling.is_complete)
            parse_line(reader, &filling);
    } while (row->filled == 0 && *reader->next);
    return row->filled > 0 && !reader->has_open_quote;
}

void csv_reader_close(struct csv_reader *reader)
{
    csv_free(&reader->parser);
}

void csv_reader_start(struct csv_reader *reader, const char *text, char separator)
{
    *reader = (struct csv_reader){.next = text, .line = 1};
    csv_init(&reader->parser, 0);
    csv_set_delim(&reader->parser, (unsigned char)separator);
    csv_set_blk_size(&reader->parser, BLOCK);
}

struct candidate {
    char separator;
    int likeness, cells, rows_down;
};

static struct candidate find_header(const char *text, char separator, header_fn *likeness,
                                    const void *context)
{
    struct csv_row rows[TOP_ROWS + 2] = {{0}};
    struct candidate best = {.separator = separator};
    struct csv_reader reader;
    int count = 0;
    csv_reader_start(&reader, text, separator);
    while (count <= TOP_ROWS && csv_reader_next_row(&reader, &rows[count + 1]))
        count++;
    for (int i = 1; i <= min_int(count, TOP_ROWS); i++) {
        const int found = likeness(context, &rows[i - 1], &rows[i], &rows[i + 1]);
        if (found > best.likeness)
            best = (struct candidate){separator, found, rows[i].count, i};
    }
    for (int i = 0; i < COUNT_OF(rows); i++)
        row_free(&rows[i]);
    csv_reader_close(&reader);
    return best;
}

/* Having no separator is tried first, so that a table of one column may have commas in it. Excel's
 * "sep=" line needs no reading: it is passed over like any title above the header. */
bool csv_reader_open(struct csv_reader *reader, const char *text, header_fn *likeness,
                     const void *context, struct csv_row *header)
{
    struct candidate best = find_header(text, '\0', likeness, context);
    for (const char *separator = CSV_SEPARATORS; *separator; separator++) {
        const struct candidate next = find_header(text, *separator, likeness, context);
        if (*separator == ':' && next.likeness == 1 && next.cells < 3) /* such as "Name: Lab 2" */
            continue;
        if (next.likeness > best.likeness ||
            (next.likeness == best.likeness && next.cells > best.cells))
            best = next;
    }
    csv_reader_start(reader, text, best.separator);
    for (int i = 0; i < best.rows_down; i++)
        csv_reader_next_row(reader, header);
    return best.likeness > 0;
}

void csv_reader_rewind(struct csv_reader *reader, const char *text)
{
    const char separator = (char)csv_get_delim(&reader->parser);
    csv_reader_close(reader);
    csv_reader_start(reader, text, separator);
}
