#include "common/manifest.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "base/text.h"
#include "common/buffer.h"
#include "common/cell.h"
#include "common/spreadsheet.h"
#include "rules/order.h"
#include "rules/rule_set.h"
#include "solve/prove/solution.h"

static const char *const titles[MANIFEST_COLUMNS] = {"student", "path",    "grade", "route",
                                                     "name",    "section", "steps"};

void manifest_row_free(struct manifest_row *row)
{
    for (int column = 0; column < MANIFEST_COLUMNS; column++)
        free(row->cells[column]);
}

void manifest_describe(struct manifest_row *row, const struct cave *cave, enum cave_rules rules)
{
    struct puzzle puzzle = {.cave = cave, .rules = rules};
    struct cave_route route;
    struct step_count count = {0};
    const enum cave_status status = study_puzzle(&puzzle, &route);
    if (status == CAVE_UNSUITABLE) /* its map is not valid */
        return;
    cli_need_memory(status == CAVE_OK && count_steps(&puzzle, &count) == CAVE_OK);
    struct buffer commands;
    write_commands(buffer_open(&commands), route.commands, route.length, cave, rules);
    row->cells[MANIFEST_GRADE] = cli_need(strdup(cave_grade_name(puzzle.grade)));
    row->cells[MANIFEST_ROUTE] = buffer_close(&commands);
    row->cells[MANIFEST_STEPS] = count.steps ? cli_need(text_format("%d", count.steps)) : NULL;
    cave_route_free(&route);
}

static void write_column(FILE *out, const char *cell, int column)
{
    write_cell(out, cell ? cell : "");
    fputc(column == MANIFEST_COLUMNS - 1 ? '\n' : ',', out);
}

void manifest_write_header(FILE *out)
{
    for (int column = 0; column < MANIFEST_COLUMNS; column++)
        write_column(out, titles[column], column);
}

void manifest_write_row(FILE *out, const struct manifest_row *row)
{
    for (int column = 0; column < MANIFEST_COLUMNS; column++)
        write_column(out, row->cells[column], column);
}

static int find_column(const struct row *header, int column)
{
    for (int at = 0; at < header->count; at++)
        if (strcasecmp(row_cell(header, at), titles[column]) == 0)
            return at;
    return -1;
}

static int is_header(const void *context, const struct row *above, const struct row *row,
                     const struct row *below)
{
    (void)context, (void)above, (void)below;
    return find_column(row, MANIFEST_STUDENT) >= 0 && find_column(row, MANIFEST_PATH) >= 0;
}

static enum manifest_file take_rows(const char *path, const char *text, manifest_row_fn *take,
                                    void *context)
{
    struct sheet sheet;
    struct row header = {0}, row = {0};
    const bool is_manifest = sheet_open(&sheet, text, is_header, NULL, &header);
    while (is_manifest && sheet_next_row(&sheet, &row)) {
        struct manifest_row copy;
        for (int column = 0; column < MANIFEST_COLUMNS; column++)
            copy.cells[column] = cli_need(strdup(row_cell(&row, find_column(&header, column))));
        take(context, copy);
    }
    enum manifest_file result = is_manifest ? MANIFEST_READ : MANIFEST_FOREIGN;
    if (is_manifest && sheet.has_open_quote) {
        cli_remark("%s:%d: a quote in this row is not closed", path, row.line);
        result = MANIFEST_UNREADABLE;
    }
    row_free(&header);
    row_free(&row);
    sheet_close(&sheet);
    return result;
}

enum manifest_file manifest_read(const char *path, manifest_row_fn *take, void *context)
{
    struct stat file;
    if (stat(path, &file) != 0 ? errno == ENOENT : !S_ISREG(file.st_mode))
        return MANIFEST_ABSENT;
    FILE *in = fopen(path, "r");
    struct buffer text = {0};
    enum manifest_file result = MANIFEST_UNREADABLE;
    if (in && buffer_read(&text, in, INT_MAX))
        result = take_rows(path, text_after_mark(text.text), take, context);
    else
        cli_failure(path, CAVE_IO_ERROR);
    if (in)
        fclose(in);
    free(text.text);
    return result;
}
