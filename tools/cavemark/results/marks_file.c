#include "cavemark/results/marks_file.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include <cave/rules.h>

#include "base/array.h"
#include "base/text.h"
#include "cavemark/harness/review.h"
#include "cavemark/results/folder_index.h"
#include "class/csv_cell.h"
#include "class/csv_table.h"
#include "common/files/output.h"
#include "common/files/path.h"

enum own_column { FOLDER, SCORE, MAX_SCORE, REVIEW, WEIGHTS, ASSIGNMENT, OWN_COLUMNS };

static const char *const titles[OWN_COLUMNS] = {"folder", "score",        "max_score",
                                                "review", "weights_used", "assignment"};

struct marks_file {
    const char *path;
    const struct scheme *scheme;
    char *weights; /* as weights_describe() gives them */
    struct csv_table table;
    int columns[OWN_COLUMNS], tests[MAX_TESTS]; /* -1 for one that it lacks */
    struct folder_index rows;
};

int is_header_of_marks(const void *context, const struct csv_row *above, const struct csv_row *row,
                       const struct csv_row *below)
{
    (void)context, (void)above, (void)below;
    return row_find(row, titles[FOLDER]) >= 0 && row_find(row, titles[SCORE]) >= 0 &&
           row_find(row, titles[MAX_SCORE]) >= 0;
}

static bool is_marks(const struct file_kind *kind, const struct old_file *file)
{
    (void)kind;
    return has_header_like(file->head, is_header_of_marks);
}

const struct file_kind marks_kind = {"cavemark's marks, saved as CSV in UTF-8",
                                     .recognises = is_marks};

/* Rows in another encoding would not be known again, and new ones would make a mixture. */
static bool is_utf8(const struct csv_table *table, const char *path)
{
    for (int row = 0; row < table->count; row++)
        for (int column = 0; column < table->rows[row].count; column++) {
            const char *cell = cell_at(&table->rows[row], column);
            if (text_valid_prefix(cell, strlen(cell)) == strlen(cell))
                continue;
            cli_remark("%s: '%s' is not UTF-8; save the file as CSV in UTF-8", path, cell);
            return false;
        }
    return true;
}

static bool read_table(struct csv_table *table, const char *path)
{
    const enum table_file found =
        has_contents(path) ? csv_table_read(table, path, is_header_of_marks) : TABLE_ABSENT;
    if (found == TABLE_ABSENT)
        csv_table_add_row(table);
    if (found == TABLE_FOREIGN)
        cli_remark("will not overwrite %s, which is not %s", path, marks_kind.title);
    return found == TABLE_ABSENT || (found == TABLE_READ && is_utf8(table, path));
}

static bool recall_weights(const struct csv_table *table, const char *path, struct scheme *scheme)
{
    const int column = row_find(&table->found, titles[WEIGHTS]);
    for (int row = table->header + 1; row < table->count; row++) {
        const char *cell = cell_at(&table->rows[row], column);
        if (!*cell)
            continue;
        cli_note("%s was scored with other weights than the usual, and this run keeps them", path);
        return weights_recall(scheme, cell, path, row + 1);
    }
    return true;
}

/* A file says which assignment it is for, unless that is the usual one. */
static bool is_for(const struct csv_table *table, const char *path,
                   const struct assignment *assignment)
{
    const int column = row_find(&table->found, titles[ASSIGNMENT]);
    const char *name =
        table->count > table->header + 1 ? usual_assignment_name() : assignment->name;
    for (int row = table->header + 1; row < table->count; row++)
        for (enum cave_rules rules = 0; cave_describe_rules(rules); rules++)
            if (strcmp(cell_at(&table->rows[row], column), cave_describe_rules(rules)->name) == 0)
                name = cave_describe_rules(rules)->name;
    if (strcmp(name, assignment->name) != 0)
        cli_remark("%s has the marks of the %s assignment; give the %s one a file of its own", path,
                   name, assignment->name);
    return strcmp(name, assignment->name) == 0;
}

bool marks_file_is_sound(const char *path, struct scheme *scheme, bool keeps_weights)
{
    struct csv_table table = {0};
    const bool is_sound = read_table(&table, path) && is_for(&table, path, scheme->assignment) &&
                          (!keeps_weights || recall_weights(&table, path, scheme));
    csv_table_free(&table);
    return is_sound;
}

/* Returns the column with that title. An absent one is added after all the others if `is_needed`,
 * and is otherwise -1. */
static int find_column(struct csv_table *table, const char *title, bool is_needed)
{
    const int column = row_find(&table->found, title);
    if (column >= 0 || !is_needed)
        return column;
    set_cell(&table->rows[table->header], table->width, title);
    return table->width++;
}

static void find_columns(struct marks_file *file)
{
    for (int column = 0; column < WEIGHTS; column++)
        file->columns[column] = find_column(&file->table, titles[column], true);
    for (int test = 0; test < file->scheme->assignment->count; test++)
        file->tests[test] = find_column(&file->table, file->scheme->assignment->tests[test].name,
                                        file->scheme->chosen & only(test));
    file->columns[WEIGHTS] = find_column(&file->table, titles[WEIGHTS], *file->weights);
    file->columns[ASSIGNMENT] = strcmp(file->scheme->assignment->name, usual_assignment_name()) == 0
                                    ? -1
                                    : find_column(&file->table, titles[ASSIGNMENT], true);
}

static const char *own_cell(const struct marks_file *file, int row, enum own_column column)
{
    return cell_at(&file->table.rows[row], file->columns[column]);
}

static void set_own(struct marks_file *file, int row, enum own_column column, const char *text)
{
    char *cell = safe_cell(text);
    if (file->columns[column] >= 0)
        set_cell(&file->table.rows[row], file->columns[column], cell);
    free(cell);
}

static void set_points(struct marks_file *file, int row, enum own_column column, double points)
{
    char text[32];
    snprintf(text, sizeof text, "%.10g", points);
    set_own(file, row, column, text);
}

/* Whether a review says no more than that. The last release wrote "many skips". */
static bool is_about_skips(const char *review)
{
    return starts_with(review + strspn(review, "0123456789"), SKIPS_NOTE) ||
           strcmp(review, "many skips") == 0;
}

/* Scores a row out of the tests for which it has a verdict. False, with no change, if it has
 * none. */
static bool score_row(struct marks_file *file, int row)
{
    struct mark marks[MAX_TESTS];
    struct scheme scheme = *file->scheme;
    scheme.chosen = 0;
    for (int test = 0; test < file->scheme->assignment->count; test++) {
        marks[test].verdict = verdict_called(cell_at(&file->table.rows[row], file->tests[test]));
        scheme.chosen |= marks[test].verdict ? only(test) : 0;
    }
    if (!scheme.chosen)
        return false;
    const struct tally tally =
        tally_of(&(struct submission){.state = MARKED, .marks = marks}, &scheme);
    const char *review = own_cell(file, row, REVIEW);
    set_points(file, row, SCORE, tally.score);
    set_points(file, row, MAX_SCORE, tally.max_score);
    set_own(file, row, WEIGHTS, file->weights);
    char note[32];
    snprintf(note, sizeof note, "%d" SKIPS_NOTE, tally.skipped);
    if (tally.skipped >= MANY_SKIPS ? !*review : is_about_skips(review))
        set_own(file, row, REVIEW, tally.skipped >= MANY_SKIPS ? note : "");
    return true;
}

static void flag_partly_marked(struct marks_file *file, int row)
{
    int columns = 0, verdicts = 0;
    for (int test = 0; test < file->scheme->assignment->count; test++) {
        columns += file->tests[test] >= 0;
        verdicts +=
            verdict_called(cell_at(&file->table.rows[row], file->tests[test])) != VERDICT_NONE;
    }
    if (verdicts > 0 && verdicts < columns && !*own_cell(file, row, REVIEW))
        set_own(file, row, REVIEW, PARTLY_MARKED);
}

/* Notes in `review` why the submission was not marked. Any earlier score stays, so what `review`
 * said of that score is kept in front. */
static void note_cause(struct marks_file *file, int row, const struct submission *submission)
{
    const char *before = own_cell(file, row, REVIEW), *note = strstr(before, NOT_MARKED_NOTE ":");
    const int kept = note ? (int)(note - before) : (int)strlen(before);
    const bool has_score = *own_cell(file, row, SCORE);
    char *review = cli_need(text_format("%.*s%s" NOT_MARKED_NOTE ": %s%s", kept, before,
                                        kept > 0 && !note ? "; " : "", submission->cause,
                                        has_score ? "; " EARLIER_SCORE_NOTE : ""));
    set_own(file, row, REVIEW, review);
    if (!has_score)
        set_points(file, row, MAX_SCORE, tally_of(submission, file->scheme).max_score);
    free(review);
}

static void take_submission(struct marks_file *file, const struct submission *submission)
{
    int row = folder_index_find(&file->rows, submission->folder);
    if (row < 0) {
        char *name = lasting_name(&file->rows, submission->folder);
        csv_table_add_row(&file->table);
        set_own(file, row = file->table.count - 1, FOLDER, name);
        folder_index_add(&file->rows, name, row);
        free(name);
    }
    set_own(file, row, ASSIGNMENT, file->scheme->assignment->name);
    if (submission->state != MARKED) {
        note_cause(file, row, submission);
        return;
    }
    for (int test = 0; test < file->scheme->assignment->count; test++)
        if (file->scheme->chosen & only(test))
            set_cell(&file->table.rows[row], file->tests[test],
                     verdict_name(submission->marks[test].verdict));
    set_own(file, row, REVIEW, submission->review);
    score_row(file, row);
}

/* The file is written with commas between its cells, so a decimal comma becomes a point. */
static void use_decimal_point(struct marks_file *file, int row, enum own_column column)
{
    const char *cell = own_cell(file, row, column);
    if (strchr(cell, ',') && !cell[strspn(cell, "0123456789,")])
        *strchr(file->table.rows[row].items[file->columns[column]], ',') = '.';
}

static void take_earlier_rows(struct marks_file *file)
{
    for (int row = file->table.header + 1; row < file->table.count; row++) {
        char *folder = cli_need(strdup(own_cell(file, row, FOLDER)));
        drop_apostrophes(folder);
        if (*folder)
            folder_index_add(&file->rows, folder, row);
        use_decimal_point(file, row, SCORE);
        use_decimal_point(file, row, MAX_SCORE);
        free(folder);
    }
}

/* Each score that changes is named, since it may have been typed by hand. */
static void apply_new_weights(struct marks_file *file)
{
    int scored = 0;
    for (int row = file->table.header + 1; row < file->table.count; row++) {
        char *before = cli_need(strdup(own_cell(file, row, SCORE)));
        scored += strcmp(own_cell(file, row, WEIGHTS), file->weights) != 0 && score_row(file, row);
        if (strcmp(before, own_cell(file, row, SCORE)) != 0)
            cli_remark("%s: %s had %s, and now has %s of %s", file->path,
                       own_cell(file, row, FOLDER), before, own_cell(file, row, SCORE),
                       own_cell(file, row, MAX_SCORE));
        free(before);
    }
    if (scored > 0)
        cli_remark("%s: %d kept %s scored again from %s verdicts, with %s", file->path, scored,
                   plural(scored, "row was", "rows were"), plural(scored, "its", "their"),
                   *file->weights ? "the new weights" : "the usual weights");
}

static enum exit_status update(struct marks_file *file, const struct class *class)
{
    if (!read_table(&file->table, file->path) ||
        !is_for(&file->table, file->path, class->scheme->assignment))
        return EXIT_TROUBLE;
    find_columns(file);
    take_earlier_rows(file);
    for (int i = 0; i < class->count; i++)
        if (class->submissions[i].state != WAITING)
            take_submission(file, &class->submissions[i]);
    apply_new_weights(file);
    for (int row = file->table.header + 1; row < file->table.count; row++)
        flag_partly_marked(file, row);
    return output_write(file->path, &marks_kind, csv_table_write, &file->table);
}

/* The lock is on the folder, since the file is replaced. A file system without locks goes without.
 */
enum exit_status marks_file_update(const char *path, const struct class *class)
{
    char *target = path_target(is_standard_output(path) ? "-" : path),
         *folder = path_folder(target);
    struct marks_file file = {path, class->scheme, weights_describe(class->scheme),
                              .rows = {.base = folder}};
    const int lock = is_standard_output(path) ? -1 : open(folder, O_RDONLY | O_DIRECTORY);
    if (lock >= 0)
        flock(lock, LOCK_EX);
    const enum exit_status status = update(&file, class);
    if (lock >= 0)
        close(lock);
    csv_table_free(&file.table);
    folder_index_free(&file.rows);
    free(file.weights);
    free(target);
    free(folder);
    return status;
}
