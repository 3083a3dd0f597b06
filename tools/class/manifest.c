#include "class/manifest.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "class/csv_cell.h"
#include "common/cli/buffer.h"
#include "common/cli/cli.h"
#include "common/files/input.h"
#include "rules/rule_set.h"
#include "rules/typed_command.h"
#include "solve/prove/solution.h"

static const char *const titles[MANIFEST_COLUMNS] = {"student", "path",    "grade", "route",
                                                     "name",    "section", "steps"};

void manifest_row_free(struct manifest_row *row)
{
    for (int column = 0; column < MANIFEST_COLUMNS; column++)
        free(row->cells[column]);
    cells_free(&row->added);
}

void added_columns_free(struct added_columns *added)
{
    cells_free(&added->titles);
    table_free(&added->keys);
}

void manifest_describe(struct manifest_row *row, const struct cave *cave, enum cave_rules rules)
{
    struct puzzle puzzle;
    const enum cave_status status = study_puzzle(&puzzle, cave, rules, WITH_STEPS);
    if (status == CAVE_UNSUITABLE) /* its map is not valid */
        return;
    cli_need_memory(status == CAVE_OK);
    struct buffer commands;
    write_commands(buffer_open(&commands), puzzle.route.commands, puzzle.route.length, cave, rules);
    row->cells[MANIFEST_GRADE] = cli_need(strdup(cave_grade_name(puzzle.grade)));
    row->cells[MANIFEST_ROUTE] = buffer_close(&commands);
    row->cells[MANIFEST_STEPS] = puzzle.steps ? cli_need(text_format("%d", puzzle.steps)) : NULL;
    cave_route_free(&puzzle.route);
}

/* A teacher's own cells are written as they were typed, formulas and all. */
static void write_line(FILE *out, const char *const own[], const struct cells *added, int count)
{
    for (int column = 0; column < MANIFEST_COLUMNS; column++) {
        char *cell = safe_cell(own[column] ? own[column] : "");
        fputs(column ? "," : "", out);
        write_cell(out, cell);
        free(cell);
    }
    for (int column = 0; column < count; column++) {
        fputc(',', out);
        write_cell(out, cell_at(added, column));
    }
    fputc('\n', out);
}

void manifest_write_header(FILE *out, const struct added_columns *added)
{
    write_line(out, titles, &added->titles, added->keys.count);
}

void manifest_write_row(FILE *out, const struct manifest_row *row,
                        const struct added_columns *added)
{
    write_line(out, (const char *const *)row->cells, &row->added, added->keys.count);
}

static int is_header(const void *context, const struct csv_row *above, const struct csv_row *row,
                     const struct csv_row *below)
{
    (void)context, (void)above, (void)below;
    return row_find(row, titles[MANIFEST_STUDENT]) >= 0 &&
           row_find(row, titles[MANIFEST_PATH]) >= 0;
}

/* A list of submissions may have students and paths too, but its paths lead to no caves. */
static bool is_manifest(const struct file_kind *kind, const struct old_file *file)
{
    (void)kind;
    return has_header_like(file->head, is_header) &&
           (strstr(file->head, "/" USUAL_CAVE_FILE) || strstr(file->head, "grade,route"));
}

const struct file_kind manifest_kind = {"a set's list of students, saved as CSV in UTF-8",
                                        .recognises = is_manifest};

static bool is_own_column(const struct csv_row *header, int at)
{
    for (int column = 0; column < MANIFEST_COLUMNS; column++)
        if (row_find(header, titles[column]) == at)
            return true;
    return false;
}

/* Returns its number among the added columns. */
static int note_added(struct added_columns *added, const struct csv_row *header, int at)
{
    const char *title = row_cell(header, at);
    int earlier = 0;
    for (int column = 0; column < at; column++)
        earlier += strcmp(row_cell(header, column), title) == 0;
    char *key = cli_need(text_format("%d %s", earlier, title));
    const int number = table_add(&added->keys, key, strlen(key));
    cli_need_memory(number >= 0);
    set_cell(&added->titles, number, title);
    free(key);
    return number;
}

static void take_rows(const struct csv_table *table, struct added_columns *added,
                      manifest_row_fn *take, void *context)
{
    int *added_as = cli_need(array_new(table->width, sizeof *added_as));
    for (int at = 0; at < table->width; at++)
        added_as[at] =
            !added || is_own_column(&table->found, at) ? -1 : note_added(added, &table->found, at);
    for (int i = table->header + 1; i < table->count; i++) {
        const struct cells *cells = &table->rows[i];
        struct manifest_row row = {0};
        for (int column = 0; column < MANIFEST_COLUMNS; column++)
            row.cells[column] =
                cli_need(strdup(cell_at(cells, row_find(&table->found, titles[column]))));
        for (int at = 0; at < cells->count; at++)
            if (added_as[at] >= 0)
                set_cell(&row.added, added_as[at], cell_at(cells, at));
        take(context, row);
    }
    free(added_as);
}

enum table_file manifest_read(const char *path, struct added_columns *added, manifest_row_fn *take,
                              void *context)
{
    struct csv_table table;
    const enum table_file found = csv_table_read(&table, path, is_header);
    if (found == TABLE_READ)
        take_rows(&table, added, take, context);
    csv_table_free(&table);
    return found;
}

bool manifest_implies_recipe(const char *path)
{
    struct csv_table table;
    const bool has_steps = csv_table_read(&table, path, is_header) == TABLE_READ &&
                           row_find(&table.found, titles[MANIFEST_STEPS]) >= 0;
    csv_table_free(&table);
    return has_steps;
}
