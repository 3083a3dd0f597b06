#include "gradebook.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "columns.h"
#include "common/buffer.h"
#include "folder.h"

enum row_kind { ROW_UNNAMED, ROW_POINTS, ROW_HEADER, ROW_TEST_STUDENT, ROW_STAFF, ROW_STUDENT };

/* The table is parsed again for each column that is tried, so that no mark is ever kept. */
struct pass {
    const struct gradebook *book;
    struct sheet sheet;
    struct row header, row;
    struct columns columns;
    int rows[ROW_STUDENT]; /* those skipped */
};

static bool begin(struct pass *pass, const struct gradebook *book)
{
    *pass = (struct pass){.book = book};
    const bool is_table =
        sheet_open(&pass->sheet, book->text, header_likeness, book->id_column, &pass->header);
    pass->columns = find_columns(&pass->header);
    return is_table;
}

static void finish(struct pass *pass)
{
    sheet_close(&pass->sheet);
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

/* Only its start is compared, since a header grows with each piece of work that is set. */
bool header_is_a_member(const struct gradebook *book)
{
    struct pass pass;
    begin(&pass, book);
    char *cells =
        cli_need(text_format("%s %s", row_cell(&pass.header, 0), row_cell(&pass.header, 1)));
    char *start = dashed(cells);
    const size_t length = strlen(start);
    bool is_member = false;
    for (int i = 0; i < book->members->folders.count && !is_member; i++) {
        const char *folder = table_key(&book->members->folders, i);
        is_member = strncmp(folder, start, length) == 0 &&
                    (!folder[length] || (folder[length] == '-' && pass.header.filled > 1));
    }
    free(cells);
    free(start);
    finish(&pass);
    return is_member;
}

/* The caller frees it. Brightspace puts a # before each ID. */
static char *text_from(const struct row *row, struct source source)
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

static enum row_kind kind_of(const struct pass *pass, struct source id)
{
    static const char *const sums[] = {"points possible", "max points",      "total", "totals",
                                       "average",         "overall average", NULL};
    static const char *const dummies[] = {"Student, Test", "Test Student", NULL};
    const struct columns *columns = &pass->columns;
    int filled = 0, titles = 0, figures = 0;
    bool is_sum = false, is_dummy = false;
    for (int i = 0; i <= columns->id_count; i++) {
        const struct source source = i < columns->id_count ? columns->ids[i] : id;
        char *text = text_from(&pass->row, source), *word = dashed(text);
        const bool names_a_sum = is_one_of(text, sums);
        filled += *word != '\0';
        titles +=
            same_title(row_cell(&pass->row, source.column), row_cell(&pass->header, source.column));
        figures += names_a_sum || (*word && !word[strspn(word, "0123456789-")]);
        is_sum |= names_a_sum;
        is_dummy |= is_one_of(text, dummies) || strstr(text, "_previewuser");
        free(text);
        free(word);
    }
    return filled == 0                                     ? ROW_UNNAMED
           : is_sum && figures == filled                   ? ROW_POINTS
           : titles == filled                              ? ROW_HEADER
           : is_dummy                                      ? ROW_TEST_STUDENT
           : is_staff(row_cell(&pass->row, columns->role)) ? ROW_STAFF
                                                           : ROW_STUDENT;
}

/* Either fault would put one column's text in another, and so perhaps a mark in a path. */
static bool is_in_line(const struct pass *pass, const char *const texts[], int count)
{
    const struct row *row = &pass->row;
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

static bool take_student(const struct pass *pass, struct source source, struct students *students)
{
    const struct columns *columns = &pass->columns;
    char *id = text_from(&pass->row, source),
         *name = columns->name.column == NO_COLUMN ? NULL : text_from(&pass->row, columns->name);
    const char *section =
        columns->section == NO_COLUMN ? NULL : row_cell(&pass->row, columns->section);
    const char *const texts[] = {id, name, section};
    const bool is_sound = is_in_line(pass, texts, COUNT_OF(texts));
    if (is_sound)
        students_add(students, pass->book->members, id, name, section, pass->row.line);
    free(id);
    free(name);
    return is_sound;
}

static bool take_students(struct pass *pass, struct source id, struct students *students)
{
    while (sheet_next_row(&pass->sheet, &pass->row)) {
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
    if (pass->sheet.has_open_quote)
        cli_remark("%s:%d: a quote in this row is never closed", pass->book->path, pass->row.line);
    return !pass->sheet.has_open_quote;
}

static const char *title_of(const struct pass *pass, struct source source)
{
    return source.second == NO_COLUMN ? row_cell(&pass->header, source.column) : BOTH_NAMES;
}

enum flaw { CHANGES, IS_EMPTY, IS_SHARED, NO_FLAW }; /* the worst first */

struct merit {
    enum flaw flaw;
    int line, members;
};

static struct merit merit_of(const struct students *students)
{
    struct merit merit = {.flaw = NO_FLAW};
    for (int i = 0; i < students->count; i++) {
        const struct student *student = &students->items[i];
        const enum flaw flaw = strncmp(student->folder, "participant-", 12) == 0 ? CHANGES
                               : !*student->folder                               ? IS_EMPTY
                               : student->rival != NOBODY                        ? IS_SHARED
                                                                                 : NO_FLAW;
        if (flaw < merit.flaw)
            merit = (struct merit){flaw, student->line, merit.members};
        merit.members += student->member != NOBODY;
    }
    return merit;
}

static void say_why_not(const struct pass *pass, struct source source, struct merit merit)
{
    const char *path = pass->book->path, *title = title_of(pass, source);
    if (merit.flaw == CHANGES) /* Moodle's worksheets */
        cli_aside("%s: '%s' cannot be the ID, since it changes with each assignment", path, title);
    else if (merit.flaw == NO_FLAW)
        cli_aside("%s: '%s' is not the ID by which this set knows its students", path, title);
    else
        cli_aside("%s:%d: '%s' cannot be the ID, since this student's is %s", path, merit.line,
                  title, merit.flaw == IS_EMPTY ? "empty" : "another's too");
}

/* If all have flaws, the least flawed: students_check() then names the lines to mend. */
static bool choose_id(const struct pass *table, struct source *chosen)
{
    const struct columns *columns = &table->columns;
    const bool favours_members =
        table->book->favours_members && table->book->members->folders.count > 0;
    struct merit merits[MAX_ID_SOURCES] = {{0}};
    int best = 0;
    for (int i = 0; i < columns->id_count && (merits[best].flaw != NO_FLAW || favours_members);
         i++) {
        struct pass pass;
        struct students students = {0};
        const bool is_sound =
            begin(&pass, table->book) && take_students(&pass, columns->ids[i], &students);
        merits[i] = merit_of(&students);
        students_free(&students);
        finish(&pass);
        if (!is_sound)
            return false;
        if (favours_members && merits[i].members != merits[best].members
                ? merits[i].members > merits[best].members
                : merits[i].flaw > merits[best].flaw)
            best = i;
    }
    for (int i = 0; i < best; i++)
        say_why_not(table, columns->ids[i], merits[i]);
    *chosen = columns->ids[best];
    return true;
}

static void say_what_was_taken(const struct pass *pass, struct source id, int students)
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
    cli_aside("%s: %d %s below the header on line %d; the ID is '%s'", pass->book->path, students,
              plural(students, "student", "students"), pass->header.line, title_of(pass, id));
    if (skipped)
        cli_aside("%s: skipped %d %s: %s", pass->book->path, skipped,
                  plural(skipped, "row", "rows"), text.text);
    free(text.text);
}

static bool find_id(const struct pass *pass, struct source *id)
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
    struct source id;
    begin(&pass, book);
    const bool is_sound = find_id(&pass, &id) && take_students(&pass, id, students);
    if (is_sound) {
        say_what_was_taken(&pass, id, students->count);
        *id_column = cli_need(strdup(title_of(&pass, id)));
    }
    finish(&pass);
    return is_sound ? EXIT_DONE : EXIT_FAULT;
}
