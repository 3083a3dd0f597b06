/* Each row below the header is judged by the cells that could say who it is, and is skipped if it
 * has no name or ID, holds points or totals, repeats the header, or is a test student's or staff's.
 * Unless the ID column is named, the candidates are tried in order of preference by reading the
 * whole table with each. The first whose IDs are all present, distinct and lasting wins, or else
 * the least flawed. With `favours_members`, holding the IDs that the set already has counts above
 * all that. */
#include "class/roster/gradebook.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "class/folder_name.h"
#include "class/roster/columns.h"
#include "common/cli/buffer.h"

enum row_kind { ROW_UNNAMED, ROW_POINTS, ROW_HEADER, ROW_TEST_STUDENT, ROW_STAFF, ROW_STUDENT };

/* One reading of the table. It is parsed again for each ID column that is tried, so that no
 * student's mark is ever kept. */
struct pass {
    const struct gradebook *book;
    struct csv_reader reader;
    struct csv_row header, row;
    struct columns columns;
    int rows[ROW_STUDENT]; /* how many rows of each kind were skipped */
};

static bool begin(struct pass *pass, const struct gradebook *book)
{
    *pass = (struct pass){.book = book};
    const bool is_table =
        csv_reader_open(&pass->reader, book->text, header_likeness, book->id_column, &pass->header);
    pass->columns = find_columns(&pass->header);
    return is_table;
}

static void finish(struct pass *pass)
{
    csv_reader_close(&pass->reader);
    row_free(&pass->header);
    row_free(&pass->row);
}

bool has_header(const struct gradebook *book)
{
    struct pass pass;
    const bool is_table = begin(&pass, book);
    finish(&pass);
    return is_table;
}

/* Only the header's first two cells are compared, since a header grows with each piece of work that
 * is set. */
bool header_is_a_member(const struct gradebook *book)
{
    struct pass pass;
    begin(&pass, book);
    char *cells =
        cli_need(text_format("%s %s", row_cell(&pass.header, 0), row_cell(&pass.header, 1)));
    char *start = slugify(cells);
    const size_t length = strlen(start);
    bool is_member = false;
    for (int i = 0; i < book->members->count && !is_member; i++) {
        const char *folder = book->members->items[i].folder;
        is_member = strncmp(folder, start, length) == 0 &&
                    (!folder[length] || (folder[length] == '-' && pass.header.filled > 1));
    }
    free(cells);
    free(start);
    finish(&pass);
    return is_member;
}

/* Returns the text of one cell, or of two joined by a space, for the caller to free. It drops the #
 * that Brightspace puts before each ID. */
static char *text_from(const struct csv_row *row, struct cell_source source)
{
    const char *first = row_cell(row, source.column), *second = row_cell(row, source.second);
    return cli_need(
        text_format("%s%s%s", first + (*first == '#'), *first && *second ? " " : "", second));
}

static bool is_one_of(const char *text, const char *const *phrases)
{
    while (*phrases && !same_title(text, *phrases))
        phrases++;
    return *phrases;
}

static bool is_staff(const char *role)
{
    char *word = folder_key(role);
    const bool is_other = *word && !strstr(word, "student") && !strstr(word, "learner");
    free(word);
    return is_other;
}

/* Counts of the cells in a row that could say who it is. */
struct identity_cells {
    int filled, titles, sums, numbers, dummies;
};

static void note_identity(struct identity_cells *found, const struct pass *pass,
                          struct cell_source source)
{
    static const char *const sums[] = {"points possible", "max points",      "total", "totals",
                                       "average",         "overall average", NULL};
    static const char *const dummies[] = {"Student, Test", "Test Student", NULL};
    char *text = text_from(&pass->row, source), *word = slugify(text);
    found->filled += *word != '\0';
    found->titles +=
        same_title(row_cell(&pass->row, source.column), row_cell(&pass->header, source.column));
    found->sums += is_one_of(text, sums);
    found->numbers += *word && !word[strspn(word, "0123456789-")];
    found->dummies += is_one_of(text, dummies) || strstr(text, "_previewuser");
    free(text);
    free(word);
}

static enum row_kind kind_of(const struct pass *pass, struct cell_source id)
{
    const struct columns *columns = &pass->columns;
    struct identity_cells found = {0};
    note_identity(&found, pass, id);
    for (int i = 0; i < columns->id_count; i++)
        note_identity(&found, pass, columns->ids[i]);
    /* A name whose title is in another language may come first. */
    if (columns->name.column == NO_COLUMN && !is_digit(*row_cell(&pass->row, 0)))
        note_identity(&found, pass, (struct cell_source){0, NO_COLUMN});
    if (found.filled == 0)
        return ROW_UNNAMED;
    if (found.sums > 0 && found.sums + found.numbers == found.filled)
        return ROW_POINTS;
    if (found.titles == found.filled)
        return ROW_HEADER;
    if (found.dummies > 0)
        return ROW_TEST_STUDENT;
    return is_staff(row_cell(&pass->row, columns->role)) ? ROW_STAFF : ROW_STUDENT;
}

/* False, after a remark, if the row has more cells than the header or one of `texts` has a line
 * break. Either fault would put one column's text in another, and so perhaps a mark in a path. */
static bool is_in_line(const struct pass *pass, const char *const texts[], int count)
{
    const struct csv_row *row = &pass->row;
    for (int column = pass->header.count; column < row->count; column++)
        if (*row_cell(row, column)) {
            cli_remark("%s:%d: this row has more cells than the header's %d; a cell with a "
                       "separator in it needs quotes",
                       pass->book->path, row->line, pass->header.count);
            return false;
        }
    for (int i = 0; i < count; i++)
        if (texts[i] && strpbrk(texts[i], "\r\n")) {
            cli_remark("%s:%d: a name or an ID runs on to the next line; is a quote missing?",
                       pass->book->path, row->line);
            return false;
        }
    return true;
}

static bool take_student(const struct pass *pass, struct cell_source source,
                         struct students *students)
{
    const struct columns *columns = &pass->columns;
    char *id = text_from(&pass->row, source),
         *name = columns->name.column == NO_COLUMN ? NULL : text_from(&pass->row, columns->name);
    const char *section =
        columns->section == NO_COLUMN ? NULL : row_cell(&pass->row, columns->section);
    const char *const texts[] = {id, name, section};
    const bool is_sound = is_in_line(pass, texts, COUNT_OF(texts));
    if (is_sound)
        class_list_add(students, pass->book->members, id, name, section, pass->row.line);
    free(id);
    free(name);
    return is_sound;
}

static bool take_students(struct pass *pass, struct cell_source id, struct students *students)
{
    while (csv_reader_next_row(&pass->reader, &pass->row)) {
        const enum row_kind kind = kind_of(pass, id);
        if (kind != ROW_STUDENT) {
            pass->rows[kind]++;
        } else if (students->count == MAX_SET) {
            cli_remark("%s: there are more students than the limit of %d", pass->book->path,
                       MAX_SET);
            return false;
        } else if (!take_student(pass, id, students)) {
            return false;
        }
    }
    if (pass->reader.has_open_quote)
        cli_remark("%s:%d: a quote in this row is not closed", pass->book->path, pass->row.line);
    return !pass->reader.has_open_quote;
}

static const char *title_of(const struct pass *pass, struct cell_source source)
{
    return source.second == NO_COLUMN ? row_cell(&pass->header, source.column) : BOTH_NAMES;
}

enum flaw { CHANGES, IS_EMPTY, IS_SHARED, NO_FLAW }; /* the worst first */

struct merit {
    enum flaw flaw;
    int line;
    bool suits_set; /* the column holds the IDs that the set has already */
};

static struct merit merit_of(const struct students *students, const struct gradebook *book)
{
    struct merit merit = {NO_FLAW, .suits_set = !book->favours_members ||
                                                are_mostly_members(students, book->members)};
    for (int i = 0; i < students->count; i++) {
        const struct student *student = &students->items[i];
        const enum flaw flaw = strncmp(student->folder, "participant-", 12) == 0 ? CHANGES
                               : !*student->folder                               ? IS_EMPTY
                               : student->duplicate_of != NOBODY                 ? IS_SHARED
                                                                                 : NO_FLAW;
        if (flaw < merit.flaw)
            merit = (struct merit){flaw, student->line, merit.suits_set};
    }
    return merit;
}

static bool is_better(struct merit one, struct merit other)
{
    return one.suits_set == other.suits_set ? one.flaw > other.flaw : one.suits_set;
}

static void say_why_not(const struct pass *pass, struct cell_source source, struct merit merit)
{
    const char *path = pass->book->path, *title = title_of(pass, source);
    if (merit.flaw == CHANGES) /* Moodle's worksheets */
        cli_note("%s: '%s' cannot be the ID, since it changes with each assignment", path, title);
    else if (merit.flaw == NO_FLAW)
        cli_note("%s: '%s' is not the ID by which this set knows its students", path, title);
    else
        cli_note("%s:%d: '%s' cannot be the ID, since this student's is %s", path, merit.line,
                 title, merit.flaw == IS_EMPTY ? "empty" : "another's too");
}

/* Chooses the ID column, or returns false after a remark. If all have flaws it takes the least
 * flawed, and class_list_check() then names the lines to mend. */
static bool choose_id(const struct pass *table, struct cell_source *chosen)
{
    const struct columns *columns = &table->columns;
    struct merit merits[MAX_ID_SOURCES] = {{0}};
    int best = 0;
    for (int i = 0;
         i < columns->id_count && !(merits[best].flaw == NO_FLAW && merits[best].suits_set); i++) {
        struct pass pass;
        struct students students = {0};
        const bool is_sound =
            begin(&pass, table->book) && take_students(&pass, columns->ids[i], &students);
        merits[i] = merit_of(&students, table->book);
        students_free(&students);
        finish(&pass);
        if (!is_sound)
            return false;
        if (is_better(merits[i], merits[best]))
            best = i;
    }
    for (int i = 0; i < best; i++)
        say_why_not(table, columns->ids[i], merits[i]);
    *chosen = columns->ids[best];
    if (merits[best].flaw == CHANGES)
        cli_remark("%s: its only ID changes with each assignment; export the grades instead",
                   table->book->path);
    return merits[best].flaw != CHANGES;
}

static void say_what_was_taken(const struct pass *pass, struct cell_source id, int students)
{
    static const char *const kinds[ROW_STUDENT] = {"with no name or ID", "of points",
                                                   "repeating the header", "for a test student",
                                                   "for staff"};
    struct buffer text;
    FILE *out = buffer_open(&text);
    int skipped = 0;
    for (int kind = 0; kind < ROW_STUDENT; kind++)
        if (pass->rows[kind]) {
            fprintf(out, "%s%d %s", skipped ? ", " : "", pass->rows[kind], kinds[kind]);
            skipped += pass->rows[kind];
        }
    buffer_close(&text);
    cli_note("%s: %d %s below the header on line %d; the ID is '%s'", pass->book->path, students,
             plural(students, "student", "students"), pass->header.line, title_of(pass, id));
    if (skipped)
        cli_note("%s: skipped %d %s: %s", pass->book->path, skipped, plural(skipped, "row", "rows"),
                 text.text);
    free(text.text);
}

static bool find_id(const struct pass *pass, struct cell_source *id)
{
    const struct gradebook *book = pass->book;
    if (!book->id_column)
        return choose_id(pass, id);
    *id = find_source(&pass->header, book->id_column);
    if (id->column == NO_COLUMN)
        cli_remark("%s: no header has the ID column '%s'; --id names another", book->path,
                   book->id_column);
    return id->column != NO_COLUMN;
}

enum exit_status gradebook_read(const struct gradebook *book, struct students *students,
                                char **id_column)
{
    struct pass pass;
    struct cell_source id;
    begin(&pass, book);
    const bool is_sound = find_id(&pass, &id) && take_students(&pass, id, students);
    if (is_sound) {
        say_what_was_taken(&pass, id, students->count);
        *id_column = cli_need(strdup(title_of(&pass, id)));
    }
    finish(&pass);
    return is_sound ? EXIT_DONE : EXIT_FAULT;
}
