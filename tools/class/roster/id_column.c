#include "class/roster/id_column.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "class/folder_name.h"
#include "class/owners.h"
#include "class/roster/class_list.h"

/* A name may be anything that has a letter. */
static bool is_blank_id(const char *text, enum id_kind kind)
{
    char *folder = folder_for(text);
    const bool is_blank = kind == ID_NAME ? !*folder : is_placeholder(text);
    free(folder);
    return is_blank;
}

/* Moodle numbers its participants afresh for each assignment, in a column that is called Identifier
 * or ID, or has a translated title. */
static bool holds_participants(const struct gradebook *book, int column)
{
    const char *title = row_cell(&book->header, column);
    const char *first = book->count ? row_cell(book->rows, column) : "";
    if (kind_of_title(title) != ID_OTHER && !same_title(title, "id") &&
        !same_title(title, "identifier"))
        return false;
    for (int i = 0; i < book->count; i++) {
        const char *cell = row_cell(&book->rows[i], column);
        if (!is_participant(cell) || strncmp(cell, first, strcspn(first, "0123456789")) != 0)
            return false;
    }
    return book->count > 0;
}

/* Whether it only numbers the rows, in whatever order they are now. A learning system that has the
 * institution's IDs has numbers of its own too, which may happen to be small. */
static bool holds_running_numbers(const struct gradebook *book, int column, int skipped)
{
    bool has_first = false;
    if (book->width == 1 || row_find(&book->header, "SIS User ID") >= 0 ||
        row_find(&book->header, "SIS Login ID") >= 0)
        return false;
    for (int i = 0; i < book->count; i++) {
        const char *cell = row_cell(&book->rows[i], column);
        const long number = strtol(cell, NULL, 10);
        if (!is_whole_number(cell) || number > book->count + skipped + 1)
            return false;
        has_first |= number <= 2; /* a spreadsheet's second row */
    }
    return has_first;
}

static void judge_cells(const struct gradebook *book, struct id_column *column)
{
    struct lookup seen = {0};
    for (const struct csv_row *row = book->rows; row && row < book->rows + book->count; row++) {
        char *text = text_from(row, column->source), *key = folder_key(text);
        const enum flaw flaw = is_rounded(text)                  ? FLAW_ROUNDED
                               : is_blank_id(text, column->kind) ? FLAW_EMPTY
                               : lookup_add(&seen, key, 0) == 0  ? FLAW_SHARED
                                                                 : NO_FLAW;
        if (flaw < column->flaw) {
            column->flaw = flaw;
            column->line = row->line;
        }
        free(text);
        free(key);
    }
    lookup_free(&seen);
}

bool is_worksheet(const struct gradebook *book)
{
    return book->header.count >= 2 && holds_participants(book, 0);
}

/* In any language, a Moodle worksheet starts with its participants and their names. */
static void know_worksheet(struct gradebook *book)
{
    struct columns *columns = &book->columns;
    if (!is_worksheet(book))
        return;
    add_id_column(columns, (struct cell_source){0, NO_COLUMN}, ID_OTHER);
    if (columns->name.column == NO_COLUMN && book->addresses != 1 &&
        !is_digit(*row_cell(book->rows, 1)) && !same_title(row_cell(&book->header, 1), "status"))
        columns->name.column = 1;
    add_id_column(columns, columns->name, ID_NAME);
}

void judge_id_columns(struct gradebook *book, int skipped)
{
    know_worksheet(book);
    for (struct id_column *column = book->columns.ids;
         column < book->columns.ids + book->columns.id_count; column++)
        if (column->kind != ID_NAME && holds_participants(book, column->source.column))
            column->flaw = FLAW_CHANGES;
        else if (holds_running_numbers(book, column->source.column, skipped))
            column->flaw = FLAW_RUNNING;
        else
            judge_cells(book, column);
}

void fall_back_on_participants(struct gradebook *book)
{
    struct columns *columns = &book->columns;
    for (int i = 0; i < columns->id_count; i++)
        if (columns->ids[i].flaw == NO_FLAW)
            return;
    for (int i = 0; i < columns->id_count; i++)
        if (columns->ids[i].flaw == FLAW_CHANGES)
            columns->ids[i] = (struct id_column){columns->ids[i].source, ID_OTHER, .flaw = NO_FLAW};
}

static int count_members_in(const struct gradebook *book, struct cell_source source,
                            const struct students *members)
{
    int count = 0;
    for (int i = 0; i < book->count; i++) {
        char *id = text_from(&book->rows[i], source);
        count += students_find(members, id) != NOBODY;
        free(id);
    }
    return count;
}

/* If the title is gone, another of its kind will do. If its kind is not known, as in a set that was
 * made from a list, the column must hold most of the set's IDs. */
int find_sets_column(const struct gradebook *book, const struct students *members,
                     const char *title)
{
    const struct columns *columns = &book->columns;
    const enum id_kind kind = title ? kind_of_title(title) : ID_OTHER;
    int best = -1, most = 0;
    for (int i = 0; i < columns->id_count; i++) {
        char *name = source_name(book, columns->ids[i].source);
        const bool is_named = title && same_title(name, title);
        free(name);
        if (is_named)
            return i;
        if (members->count == 0 || (kind != ID_OTHER && kind != columns->ids[i].kind))
            continue;
        const int held = count_members_in(book, columns->ids[i].source, members);
        if (held > most && is_most_of_class(held, book->count, members)) {
            best = i;
            most = held;
        }
    }
    return best;
}

void say_flaw(const struct gradebook *book, const struct id_column *column, bool is_fatal)
{
    static const char *const reasons[NO_FLAW] = {
        [FLAW_CHANGES] = "it changes with each assignment",
        [FLAW_RUNNING] = "it only numbers the rows",
        [FLAW_ROUNDED] =
            "a spreadsheet has rounded this student's; export it again, and do not save it there",
        [FLAW_EMPTY] = "this student's is empty",
        [FLAW_SHARED] = "this student's is another's too"};
    char *title = source_name(book, column->source), line[16] = "";
    if (column->line)
        snprintf(line, sizeof line, ":%d", column->line);
    (is_fatal ? cli_remark : cli_note)("%s%s: '%s' cannot be the ID, since %s", book->path, line,
                                       title, reasons[column->flaw]);
    free(title);
}

/* If every column has an empty or a shared cell, the least flawed is taken, so that
 * class_list_check() can name the lines to mend. */
int choose_id_column(const struct gradebook *book)
{
    const struct columns *columns = &book->columns;
    int best = 0;
    for (int i = 1; i < columns->id_count; i++)
        if (columns->ids[i].flaw > columns->ids[best].flaw)
            best = i;
    const bool will_do = columns->id_count > 0 && columns->ids[best].flaw > FLAW_ROUNDED;
    for (int i = 0; i < (will_do ? best : columns->id_count); i++)
        say_flaw(book, &columns->ids[i], !will_do);
    return will_do ? best : -1;
}

static void take_ids(struct student *student, const struct columns *columns,
                     const struct id_column *chosen, const struct csv_row *row)
{
    for (const struct id_column *column = columns->ids; column < columns->ids + columns->id_count;
         column++) {
        char *text = text_from(row, column->source);
        if (is_rounded(text) || (column->flaw <= FLAW_RUNNING && column != chosen))
            list_add(&student->unfit_ids, strdup(text), 0);
        else if (column->kind < RECORDED_KINDS && !is_placeholder(text) &&
                 (column->kind != ID_ADDRESS || strchr(text, '@')))
            ids_add(&student->ids, column->kind, text);
        free(text);
    }
}

static int count_words_before(const struct csv_row *row, struct cell_source source)
{
    const int end =
        source.second == NO_COLUMN ? source.column : min_int(source.column, source.second);
    int words = 0;
    for (int column = 0; column < end; column++) {
        char *slug = slugify(row_cell(row, column));
        words += *slug != '\0';
        for (const char *dash = slug; (dash = strchr(dash, '-')) != NULL; dash++)
            words++;
        free(slug);
    }
    return words;
}

static char *optional_text(const struct csv_row *row, struct cell_source source)
{
    return source.column == NO_COLUMN ? NULL : text_from(row, source);
}

void take_students(const struct gradebook *book, const struct id_column *chosen,
                   struct students *students)
{
    const struct columns *columns = &book->columns;
    for (const struct csv_row *row = book->rows; row && row < book->rows + book->count; row++) {
        struct student student = {text_from(row, chosen->source), optional_text(row, columns->name),
                                  optional_text(row, columns->section), .line = row->line,
                                  .words_before_id = count_words_before(row, chosen->source)};
        if (is_rounded(student.id) || is_blank_id(student.id, chosen->kind))
            *student.id = '\0';
        take_ids(&student, columns, chosen, row);
        class_list_add(students, student);
    }
    drop_shared_ids(students);
}
