#include "class/roster/skipped_rows.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "class/folder_name.h"
#include "common/cli/short_list.h"

enum row_kind {
    ROW_TITLE,
    ROW_UNNAMED,
    ROW_SUMMARY,
    ROW_HEADER,
    ROW_TEST_STUDENT,
    ROW_STAFF,
    ROW_STUDENT
};

/* The words of rows of points and statistics. Those of the second list may also be names, or mean
 * nothing alone. Each has a dash on both sides. */
static const char summary_words[] =
    "-points-possible-total-totals-average-averages-avg-mean-median-deviation-stdev-stddev-"
    "variance-highest-lowest-maximum-minimum-percentile-quartile-statistics-exported-generated-"
    "date-due-weight-weights-durchschnitt-mittelwert-summe-moyenne-médiane-promedio-mediana-";
static const char lesser_words[] =
    "-class-course-section-group-overall-standard-std-dev-max-min-high-low-mode-range-sum-count-"
    "score-scores-mark-marks-grade-grades-pass-rate-number-out-of-the-students-upper-lower-de-la-"
    "classe-";

/* Counts of the words in a cell. */
struct wording {
    int words, summary, lesser;
};

static struct wording wording_of(const char *text)
{
    struct list words = {0};
    char *key = folder_key(text);
    list_split(&words, key, "-");
    struct wording found = {.words = words.count};
    for (int i = 0; i < words.count; i++) {
        char *word = cli_need(text_format("-%s-", words.items[i]));
        found.summary += strstr(summary_words, word) != NULL;
        found.lesser += strstr(lesser_words, word) != NULL;
        free(word);
    }
    list_free(&words);
    free(key);
    return found;
}

/* Counts of the cells in a row that could say who it is. */
struct identity_cells {
    int filled, titles, figures, dummies;
    int ids;       /* of those that are filled: the ones in a column of IDs, and not of names */
    int strays;    /* the ones in the column of addresses that are none */
    int summaries; /* such as "Class average" */
    int labels;    /* such as "Max" or "Std dev", which could be names */
    int phrases;   /* such as "Average of lab 1", "Pass rate" or "Section B" */
};

static void note_cell(struct identity_cells *found, const struct gradebook *book,
                      const struct csv_row *row, struct cell_source source, enum id_kind kind)
{
    char *text = text_from(row, source);
    const struct wording wording = wording_of(text);
    const bool is_all_known = wording.summary + wording.lesser == wording.words;
    if (wording.words > 0) {
        found->filled++;
        found->ids += kind != ID_NAME;
        found->strays += source.column == book->addresses && !strchr(text, '@');
        found->titles +=
            same_title(row_cell(row, source.column), row_cell(&book->header, source.column));
        found->figures += is_figure(text + (*text == '-'));
        found->dummies += same_title(text, "Student, Test") || same_title(text, "Test Student") ||
                          strstr(text, "_previewuser");
        found->summaries += wording.summary > 0 && is_all_known;
        found->labels += is_all_known;
        found->phrases += (wording.summary > 0 && !has_word_of(text, "mean date")) ||
                          (is_all_known && wording.words > 1) || has_word_of(text, "section group");
    }
    free(text);
}

static struct identity_cells identity_of(const struct gradebook *book, const struct csv_row *row)
{
    const struct columns *columns = &book->columns;
    struct identity_cells found = {0};
    for (int i = 0; i < columns->id_count; i++)
        note_cell(&found, book, row, columns->ids[i].source, columns->ids[i].kind);
    /* If no column is known to hold names, the first may. */
    if (columns->name.column != NO_COLUMN)
        note_cell(&found, book, row, columns->name, ID_NAME);
    else if (!is_digit(*row_cell(row, 0)))
        note_cell(&found, book, row, (struct cell_source){0, NO_COLUMN}, ID_NAME);
    return found;
}

/* Canvas translates its test student's name, but always gives it a login of 40 hex digits. Returns
 * the only row that has such a login, or NULL. */
static const struct csv_row *find_canvas_test_student(const struct gradebook *book)
{
    const int logins = row_find(&book->header, "SIS Login ID");
    const struct csv_row *found = NULL;
    int count = 0;
    for (int i = 0; i < book->count; i++) {
        const char *login = row_cell(&book->rows[i], logins);
        if (strlen(login) == 40 && !login[strspn(login, "0123456789abcdefABCDEF")]) {
            found = &book->rows[i];
            count++;
        }
    }
    return count == 1 && !*row_cell(found, row_find(&book->header, "SIS User ID")) ? found : NULL;
}

static bool is_staff(const char *role)
{
    static const char *const stems[] = {"student", "learner", "teilnehm", "tudiant"};
    char *word = folder_key(role);
    bool is_other = *word;
    for (int i = 0; i < COUNT_OF(stems); i++)
        is_other = is_other && !strstr(word, stems[i]);
    free(word);
    return is_other;
}

struct sifting {
    const struct gradebook *book;
    struct identity_cells *identities; /* of each row */
    const struct csv_row *test_student;
    bool has_ids;      /* some row has an ID, so a row with none is odd */
    bool has_summary;  /* some row is certainly one, so a "Max" is likely to be one too */
    bool has_students; /* above this row */
    bool is_in_footer; /* the row above is a summary, below those students */
};

static bool is_certain_summary(struct identity_cells found)
{
    return found.summaries > 0 && found.summaries + found.figures == found.filled;
}

static bool is_summary(const struct sifting *sifting, struct identity_cells found)
{
    if (found.filled == 0 || found.ids > 0 || is_certain_summary(found))
        return is_certain_summary(found);
    return (sifting->has_summary && found.labels == found.filled) ||
           (sifting->has_ids && (found.phrases > 0 || sifting->is_in_footer));
}

static struct sifting survey(const struct gradebook *book)
{
    struct sifting sifting = {book,
                              cli_need(array_new(book->count + 1, sizeof *sifting.identities)),
                              .test_student = find_canvas_test_student(book)};
    for (int i = 0; i < book->count; i++) {
        const struct identity_cells found = sifting.identities[i] =
            identity_of(book, &book->rows[i]);
        sifting.has_ids |= found.ids > 0;
        sifting.has_summary |= is_certain_summary(found);
    }
    return sifting;
}

static enum row_kind kind_of(const struct sifting *sifting, const struct csv_row *row)
{
    const struct gradebook *book = sifting->book;
    const struct identity_cells found = sifting->identities[row - book->rows];
    if (row < book->rows + book->titles)
        return ROW_TITLE;
    if (is_summary(sifting, found))
        return ROW_SUMMARY;
    if (found.filled > 0 && found.titles == found.filled)
        return ROW_HEADER;
    if (found.filled == found.strays && (found.filled == 0 || !*row_cell(row, 0)))
        return ROW_UNNAMED;
    if (found.dummies > 0 || row == sifting->test_student)
        return ROW_TEST_STUDENT;
    return is_staff(row_cell(row, book->columns.role)) ? ROW_STAFF : ROW_STUDENT;
}

static bool runs_on(const struct csv_row *row, struct cell_source source)
{
    return strpbrk(row_cell(row, source.column), "\r\n") ||
           strpbrk(row_cell(row, source.second), "\r\n");
}

/* Either fault would put one column's text in another, and so perhaps a mark in a path. A table
 * with no header may be ragged, so long as its addresses are in line. */
static bool is_in_line(const struct gradebook *book, const struct csv_row *row)
{
    const bool may_be_longer =
        book->header.count == 0 && is_address(row_cell(row, book->addresses));
    for (int column = book->width; column < row->count && !may_be_longer; column++)
        if (*row_cell(row, column)) {
            cli_remark("%s:%d: this row has more cells than the table's %d; a cell with a "
                       "separator in it needs quotes",
                       book->path, row->line, book->width);
            return false;
        }
    bool is_broken = runs_on(row, book->columns.name) || runs_on(row, book->columns.section);
    for (int i = 0; i < book->columns.id_count; i++)
        is_broken |= runs_on(row, book->columns.ids[i].source);
    if (is_broken)
        cli_remark("%s:%d: a name or an ID runs on to the next line; is a quote missing?",
                   book->path, row->line);
    return !is_broken;
}

/* Calls a row by its name, or else by its first cell of words, so that no mark is shown. */
static void name_row(struct short_list *list, const struct gradebook *book,
                     const struct csv_row *row)
{
    FILE *out = short_list_next(list);
    if (!out)
        return;
    char *name = text_from(row, book->columns.name);
    const char *words = name;
    for (int column = 0; !*words && column < row->count; column++)
        words = is_digit(*row_cell(row, column)) ? "" : row_cell(row, column);
    fprintf(out, *words ? "line %d '%s'" : "line %d%s", row->line, words);
    free(name);
}

static void say_what_was_skipped(const char *path, struct short_list skipped[ROW_STUDENT])
{
    static const char *const reasons[ROW_STUDENT] = {
        "above the table",      "with no name or ID", "of points or statistics",
        "repeating the header", "for a test student", "for staff"};
    for (int kind = 0; kind < ROW_STUDENT; kind++) {
        char *rows = short_list_close(&skipped[kind]);
        if (rows)
            cli_note("%s: skipped %d %s %s: %s", path, skipped[kind].count,
                     plural(skipped[kind].count, "row", "rows"), reasons[kind], rows);
        free(rows);
    }
}

static bool is_row_of_points(const struct csv_row *row)
{
    bool is_named = false;
    for (int column = 0; column < row->count; column++)
        is_named |= same_title(row_cell(row, column), "points possible") ||
                    same_title(row_cell(row, column), "points");
    return is_named;
}

bool keep_only_students(struct gradebook *book)
{
    struct sifting sifting = survey(book);
    struct short_list skipped[ROW_STUDENT] = {{{0}, 0}};
    bool is_sound = true;
    int kept = 0;
    for (struct csv_row *row = book->rows; row && row < book->rows + book->count; row++) {
        const enum row_kind kind = kind_of(&sifting, row);
        sifting.is_in_footer = kind == ROW_SUMMARY && sifting.has_students &&
                               !has_word_of(row_cell(row, 0), "section group");
        sifting.has_students |= kind == ROW_STUDENT;
        if (kind == ROW_STUDENT) {
            is_sound = is_sound && is_in_line(book, row);
            book->rows[kept++] = *row;
        } else {
            name_row(&skipped[kind], book, row);
            if (book->points.count == 0 && is_row_of_points(row))
                book->points = *row;
            else
                row_free(row);
        }
    }
    free(sifting.identities);
    book->count = kept;
    book->titles = 0;
    say_what_was_skipped(book->path, skipped);
    return is_sound;
}
