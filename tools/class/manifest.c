#include "class/manifest.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "class/csv_cell.h"
#include "class/folder_name.h"
#include "common/cli/buffer.h"
#include "common/cli/cli.h"
#include "common/files/input.h"
#include "rules/rule_set.h"
#include "rules/typed_command.h"
#include "solve/prove/solution.h"

enum manifest_column { STUDENT, PATH, GRADE, ROUTE, NAME, SECTION, STEPS, IDS, MANIFEST_COLUMNS };

static const char *const titles[MANIFEST_COLUMNS] = {"student", "path",    "grade", "route",
                                                     "name",    "section", "steps", "ids"};

void added_columns_free(struct added_columns *added)
{
    cells_free(&added->titles);
    table_free(&added->keys);
}

void manifest_describe(struct student *student, const struct cave *cave, enum cave_rules rules)
{
    struct puzzle puzzle;
    const enum cave_status status = study_puzzle(&puzzle, cave, rules, WITH_STEPS);
    if (status == CAVE_UNSUITABLE) /* its map is not valid */
        return;
    cli_need_memory(status == CAVE_OK);
    struct buffer commands;
    write_commands(buffer_open(&commands), puzzle.route.commands, puzzle.route.length, cave, rules);
    student->grade = cli_need(strdup(cave_grade_name(puzzle.grade)));
    student->route = buffer_close(&commands);
    student->steps = puzzle.steps ? cli_need(text_format("%d", puzzle.steps)) : NULL;
    cave_route_free(&puzzle.route);
}

/* A teacher's own cells are written as they were typed, formulas and all. */
static void write_line(FILE *out, const char *const own[], const struct cells *cells,
                       const struct added_columns *added)
{
    for (int column = 0; column < (added->has_ids ? MANIFEST_COLUMNS : IDS); column++) {
        char *cell = safe_cell(own[column] ? own[column] : "");
        fputs(column ? "," : "", out);
        write_cell(out, cell);
        free(cell);
    }
    for (int column = 0; column < added->keys.count; column++) {
        fputc(',', out);
        write_cell(out, cell_at(cells, column));
    }
    fputc('\n', out);
}

void manifest_write_header(FILE *out, const struct added_columns *added)
{
    write_line(out, titles, &added->titles, added);
}

void manifest_write_row(FILE *out, const struct student *student, const struct added_columns *added)
{
    char *ids = list_join(&student->ids, " ");
    const char *const own[MANIFEST_COLUMNS] = {
        [STUDENT] = student->id,  [PATH] = student->cave_path,
        [GRADE] = student->grade, [ROUTE] = student->route,
        [NAME] = student->name,   [SECTION] = student->section,
        [STEPS] = student->steps, [IDS] = ids};
    write_line(out, own, &student->added, added);
    free(ids);
}

static int is_header(const void *context, const struct csv_row *above, const struct csv_row *row,
                     const struct csv_row *below)
{
    (void)context, (void)above, (void)below;
    return row_find(row, titles[STUDENT]) >= 0 && row_find(row, titles[PATH]) >= 0;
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

/* Returns the number, among the added columns, of the one at `at`. */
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

static char *own_cell(const struct csv_table *table, int row, enum manifest_column column)
{
    char *cell =
        cli_need(strdup(cell_at(&table->rows[row], row_find(&table->found, titles[column]))));
    drop_apostrophes(cell);
    return cell;
}

/* Returns the student's folder that `path` starts with, for the caller to free, or NULL if it
 * starts with none. A manifest may have been edited, and its paths must not lead out of the set. */
static char *folder_in(const char *path)
{
    char *folder = cli_need(strndup(path, strcspn(path, "/")));
    if (could_be_a_folder(folder))
        return folder;
    free(folder);
    return NULL;
}

static struct student student_in(const struct csv_table *table, int row)
{
    char *path = own_cell(table, row, PATH), *cell = own_cell(table, row, IDS);
    struct list ids = {0};
    list_split(&ids, cell, " ");
    free(cell);
    return (struct student){.id = own_cell(table, row, STUDENT),
                            .name = own_cell(table, row, NAME),
                            .section = own_cell(table, row, SECTION),
                            .ids = ids,
                            .folder = folder_in(path),
                            .cave_path = path,
                            .grade = own_cell(table, row, GRADE),
                            .route = own_cell(table, row, ROUTE),
                            .steps = own_cell(table, row, STEPS)};
}

static void take_rows(const struct csv_table *table, struct added_columns *added,
                      struct students *rows)
{
    int *added_as = cli_need(array_new(table->width, sizeof *added_as));
    for (int at = 0; at < table->width; at++)
        added_as[at] = is_own_column(&table->found, at) ? -1 : note_added(added, &table->found, at);
    for (int row = table->header + 1; row < table->count; row++) {
        struct student student = student_in(table, row);
        for (int at = 0; at < table->rows[row].count; at++)
            if (added_as[at] >= 0)
                set_cell(&student.added, added_as[at], cell_at(&table->rows[row], at));
        added->has_ids |= student.ids.count > 0;
        students_add(rows, student);
    }
    free(added_as);
}

struct manifest manifest_read(const char *path, struct added_columns *added)
{
    struct csv_table table;
    struct manifest manifest = {.found = csv_table_read(&table, path, is_header)};
    if (manifest.found == TABLE_READ) {
        take_rows(&table, added, &manifest.rows);
        manifest.implies_recipe = row_find(&table.found, titles[STEPS]) >= 0;
    }
    csv_table_free(&table);
    return manifest;
}
