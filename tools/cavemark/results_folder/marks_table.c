#include "cavemark/results_folder/marks_table.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "cavemark/results/marks_file.h"
#include "class/csv_cell.h"
#include "class/roster/roster_file.h"
#include "common/files/output.h"
#include "common/files/path.h"

/* The tests' columns come before STUDENT. */
enum own_title {
    FOLDER,
    SCORE,
    MAX_SCORE,
    REVIEW,
    STUDENT,
    NAME,
    SECTION,
    LATE,
    OVERRIDE,
    OWN_TITLES
};

static const char *const titles[OWN_TITLES] = {
    "folder", "score", "max_score", "review", "student", "name", "section", "late", "override"};

bool is_among_marks(const char *cell, const struct list *values)
{
    double mark, value;
    for (int i = 0; i < values->count; i++)
        if (read_mark(cell, &mark) && read_mark(values->items[i], &value) &&
            fabs(mark - value) < 0.0051)
            return true;
    return false;
}

bool is_late(const struct results_folder *folder, const struct entry *entry)
{
    const struct gradebook *book = &folder->roster.book;
    return entry->origin.is_late ||
           (entry->has_work && entry->row != NOBODY && folder->directory.worksheet.status > 0 &&
            has_word_of(row_cell(&book->rows[entry->row], folder->directory.worksheet.status),
                        "late"));
}

static const char *own_cell(const struct marks_table *marks, int row, enum own_title title)
{
    return cell_at(&marks->table.rows[row], row_find(&marks->table.found, titles[title]));
}

static int entry_of_row(const struct marks_table *marks, const struct results_folder *folder,
                        int row)
{
    const char *cell = own_cell(marks, row, FOLDER);
    char *name = cli_need(strndup(cell, strlen(cell) - has_ending(cell, "/"))),
         *student = cli_need(strdup(own_cell(marks, row, STUDENT)));
    drop_apostrophes(student);
    const int by_folder = lookup_find(&folder->folders, name),
              entry = by_folder != NOBODY || !*student
                          ? by_folder
                          : directory_find(&folder->directory, student);
    free(name);
    free(student);
    return max_int(entry, NOBODY);
}

struct table_reading {
    const struct marks_table *marks;
    struct results_folder *folder;
    const char *path;
    const char **typed; /* each entry's override, which may be empty; NULL until it has a row */
    bool is_sound;
};

static void refuse_row(struct table_reading *reading, int row, enum own_title title,
                       const char *why)
{
    cli_remark(
        "%s: %s has the %s '%s', %s", reading->path,
        own_cell(reading->marks, row, *own_cell(reading->marks, row, FOLDER) ? FOLDER : STUDENT),
        titles[title], own_cell(reading->marks, row, title), why);
    reading->is_sound = false;
}

static void read_row(struct table_reading *reading, int row)
{
    const struct marks_table *marks = reading->marks;
    const char *score = own_cell(marks, row, SCORE), *override = own_cell(marks, row, OVERRIDE);
    if (marks->entries[row] == NOBODY) {
        if (*override &&
            (has_ending(own_cell(marks, row, FOLDER), "/") || *own_cell(marks, row, STUDENT)))
            refuse_row(reading, row, OVERRIDE,
                       "but is in no folder and on no roster; move that to the student's row");
        return;
    }
    const struct entry *entry = &reading->folder->entries[marks->entries[row]];
    const char **typed = &reading->typed[entry->heir == NOBODY ? marks->entries[row] : entry->heir];
    double mark;
    if (*score && !is_among_marks(score, &entry->scores))
        refuse_row(
            reading, row, SCORE,
            "which cavemark did not give; empty that cell, and type the mark under 'override'");
    if (*override && (!read_mark(override, &mark) || mark > entry->tally.max_score)) {
        char *why =
            cli_need(text_format("which is not a number from 0 to %.10g", entry->tally.max_score));
        refuse_row(reading, row, OVERRIDE, why);
        free(why);
    } else if (*override && has_text(*typed) && strcmp(override, *typed) != 0) {
        refuse_row(reading, row, OVERRIDE,
                   "and another row has a different one for the same student");
    } else if (!has_text(*typed)) {
        *typed = override;
    }
}

/* An override is remembered if its row or its column has gone, and dropped if its cell is empty. */
static void take_overrides(const struct table_reading *reading)
{
    if (row_find(&reading->marks->table.found, titles[OVERRIDE]) < 0)
        return;
    FOR_EACH_ENTRY (entry, reading->folder) {
        const char *typed = reading->typed[entry - reading->folder->entries];
        double mark;
        if (!typed || (!*typed && entry->has_inherited))
            continue;
        if (!*typed && entry->override)
            cli_remark("%s: %s no longer has the override %s", reading->path, entry->folder,
                       entry->override);
        free(entry->override);
        entry->override = read_mark(typed, &mark) ? cli_need(strdup(points_text(mark).text)) : NULL;
    }
}

static bool load_table(struct csv_table *table, const char *path)
{
    char *text = NULL;
    const bool is_text = read_saved_table(path, &text) == EXIT_DONE;
    const enum table_file found =
        is_text ? csv_table_parse(table, text_after_mark(text), is_header_of_marks, path)
                : TABLE_UNREADABLE;
    if (found == TABLE_FOREIGN)
        cli_remark("%s has lost its columns 'folder', 'score' and 'max_score'", path);
    free(text);
    return found == TABLE_READ;
}

bool marks_table_read(struct marks_table *marks, struct results_folder *folder)
{
    char *path = result_path(folder, NULL, MARKS_FILE);
    struct table_reading reading = {marks, folder, path,
                                    cli_need(array_new(folder->count, sizeof(char *))),
                                    !has_contents(path) || load_table(&marks->table, path)};
    marks->entries = cli_need(array_new(marks->table.count, sizeof *marks->entries));
    for (int row = 0, count = reading.is_sound ? marks->table.count : 0; row < count; row++) {
        marks->entries[row] = row > marks->table.header ? entry_of_row(marks, folder, row) : NOBODY;
        if (row > marks->table.header)
            read_row(&reading, row);
    }
    if (reading.is_sound)
        take_overrides(&reading);
    else
        cli_remark("%s is as you left it; mend it, and run this again", path);
    free(reading.typed);
    free(path);
    return reading.is_sound;
}

void marks_table_free(struct marks_table *marks)
{
    csv_table_free(&marks->table);
    free(marks->entries);
}

struct table_writing {
    const struct results_folder *folder;
    struct csv_table table;
    test_set tests;
    int *columns; /* the new place of each old one */
    int *rows;    /* each entry's, or 0 while it has none */
};

/* Returns the number of cells that it has set. With no entry, they are the titles. */
static int fill_row(const struct table_writing *writing, struct cells *cells,
                    const struct entry *entry, const char *const own[OWN_TITLES])
{
    const struct assignment *assignment = writing->folder->scheme.assignment;
    int column = 0;
    for (enum own_title title = FOLDER; title < OWN_TITLES; title++) {
        for (int test = 0; title == STUDENT && test < assignment->count; test++) {
            if (!(writing->tests & only(test)))
                continue;
            const enum verdict verdict =
                entry && has_score(entry) ? entry->submission.marks[test].verdict : VERDICT_NONE;
            set_cell(cells, column++,
                     !entry    ? assignment->tests[test].name
                     : verdict ? verdict_name(verdict)
                               : "");
        }
        set_safe_cell(cells, column++, own[title]);
    }
    return column;
}

/* The slash keeps a spreadsheet from taking a folder for a number or a date. */
static void write_entry(const struct table_writing *writing, struct cells *cells,
                        const struct entry *entry)
{
    const struct student *student = entry->student;
    const struct origin *origin = &entry->origin;
    const struct number_text score = points_text(entry->tally.score),
                             most = points_text(entry->tally.max_score);
    char *folder = path_join(entry->folder, "");
    const char *download_id = has_text(origin->login)       ? origin->login
                              : origin->system == NO_SYSTEM ? origin->name
                                                            : origin->key;
    const char *const own[OWN_TITLES] = {[FOLDER] = folder,
                                         [SCORE] = has_score(entry) ? score.text : "",
                                         [MAX_SCORE] = most.text,
                                         [REVIEW] = entry->review,
                                         [STUDENT] = student        ? student->id
                                                     : entry->doubt ? ""
                                                                    : download_id,
                                         [NAME] = student ? student->name : origin->name,
                                         [SECTION] = student ? student->section : "",
                                         [LATE] = is_late(writing->folder, entry) ? "yes" : "",
                                         [OVERRIDE] = entry->override};
    fill_row(writing, cells, entry, own);
    free(folder);
}

/* The teacher's columns follow cavemark's, in the order that they had. */
static void write_header(struct table_writing *writing, const struct marks_table *marks)
{
    struct cells *header = csv_table_add_row(&writing->table);
    const int own = fill_row(writing, header, NULL, titles);
    const struct csv_row *found = &marks->table.found;
    writing->table.width = own;
    for (int column = 0; column < marks->table.width; column++)
        writing->columns[column] = -1;
    for (int column = 0; column < own; column++)
        if (row_find(found, cell_at(header, column)) >= 0)
            writing->columns[row_find(found, cell_at(header, column))] = column;
    for (int column = 0; column < marks->table.width; column++)
        if (writing->columns[column] < 0)
            set_cell(header, writing->columns[column] = writing->table.width++,
                     row_cell(found, column));
}

/* Two rows of one entry become one, with the cells of both. */
static void carry_row(struct table_writing *writing, const struct marks_table *marks, int row)
{
    const int had = marks->entries[row],
              entry = had != NOBODY && writing->folder->entries[had].heir != NOBODY
                          ? writing->folder->entries[had].heir
                          : had;
    if (entry == NOBODY || !writing->rows[entry])
        csv_table_add_row(&writing->table);
    if (entry != NOBODY && !writing->rows[entry])
        writing->rows[entry] = writing->table.count - 1;
    struct cells *cells =
        &writing->table.rows[entry == NOBODY ? writing->table.count - 1 : writing->rows[entry]];
    const struct cells *old = &marks->table.rows[row];
    for (int column = 0; column < old->count; column++) {
        const int place = row < marks->table.header ? column : writing->columns[column];
        const char *first = cell_at(cells, place), *second = cell_at(old, column);
        char *both = cli_need(text_format("%s%s%s", first, *first && *second ? "; " : "", second));
        if (strcmp(first, second) != 0)
            set_cell(cells, place, both);
        free(both);
    }
}

enum exit_status marks_table_write(const struct marks_table *marks,
                                   const struct results_folder *folder)
{
    struct table_writing writing = {folder, .tests = tests_of_class(folder),
                                    .columns = cli_need(array_new(marks->table.width, sizeof(int))),
                                    .rows = cli_need(array_new(folder->count, sizeof(int)))};
    for (int row = 0; row < marks->table.header; row++)
        carry_row(&writing, marks, row);
    write_header(&writing, marks);
    for (int row = marks->table.header + 1; row < marks->table.count; row++)
        carry_row(&writing, marks, row);
    FOR_EACH_ENTRY (entry, folder) {
        const int row = writing.rows[entry - folder->entries];
        if (row || entry->student || entry->has_work)
            write_entry(&writing,
                        row ? &writing.table.rows[row] : csv_table_add_row(&writing.table), entry);
    }
    char *path = result_path(folder, NULL, MARKS_FILE);
    const enum exit_status status =
        output_write(path, &result_kind, csv_table_write, &writing.table);
    csv_table_free(&writing.table);
    free(writing.columns);
    free(writing.rows);
    free(path);
    return status;
}
