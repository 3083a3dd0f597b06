#include "cavemark/results_folder/standing.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "cavemark/results_folder/marks_table.h"
#include "common/cli/buffer.h"
#include "common/files/output.h"

static bool has_column(const struct results_folder *folder)
{
    return folder->column.column != NO_COLUMN;
}

const char *exported_cell(const struct results_folder *folder, const struct entry *entry)
{
    return has_column(folder) && entry->row != NOBODY
               ? row_cell(&folder->roster.book.rows[entry->row], folder->column.column)
               : "";
}

/* For an entry that has a mark. Gradebooks keep two places. */
static struct number_text scaled_mark(const struct results_folder *folder,
                                      const struct entry *entry)
{
    double mark;
    find_mark(entry, &mark);
    const double share = entry->tally.max_score > 0 ? mark / entry->tally.max_score : 0;
    return points_text(
        fmin(round(100 * share * folder->column.maximum) / 100, folder->column.maximum));
}

static bool is_anothers_mark(const struct results_folder *folder, const struct entry *entry)
{
    const char *cell = exported_cell(folder, entry);
    double mark;
    struct list now = {0};
    if (find_mark(entry, &mark))
        list_add_new(&now, scaled_mark(folder, entry).text);
    const bool is_own =
        is_unmarked(cell) || is_among_marks(cell, &entry->uploads) || is_among_marks(cell, &now);
    list_free(&now);
    return !is_own;
}

enum standing standing_of(const struct results_folder *folder, const struct entry *entry)
{
    return has_left(entry)                       ? HAS_LEFT
           : entry->doubt                        ? IS_NOBODYS
           : is_anothers_mark(folder, entry)     ? HAS_OTHER_MARK
           : is_waiting(entry)                   ? WAITS
           : has_score(entry) || entry->override ? HAS_MARK
                                                 : HAS_NO_WORK;
}

static bool is_uploaded(const struct results_folder *folder, const struct entry *entry)
{
    return has_column(folder) && entry->row != NOBODY && standing_of(folder, entry) == HAS_MARK;
}

void note_upload(const struct results_folder *folder, struct entry *entry)
{
    if (is_uploaded(folder, entry))
        list_add_new(&entry->uploads, scaled_mark(folder, entry).text);
}

enum exit_status write_upload_file(const struct results_folder *folder)
{
    if (!has_column(folder))
        return EXIT_DONE;
    const struct upload upload = {&folder->roster.book, folder->column.column,
                                  cli_need(array_new(folder->listed, sizeof(char *)))};
    FOR_EACH_ENTRY (entry, folder)
        if (is_uploaded(folder, entry))
            upload.marks[entry->row] = cli_need(strdup(scaled_mark(folder, entry).text));
    char *path = result_path(folder, NULL, UPLOAD_FILE);
    const enum exit_status status = output_write(path, &result_kind, write_upload, &upload);
    for (int row = 0; row < folder->listed; row++)
        free(upload.marks[row]);
    free(upload.marks);
    free(path);
    return status;
}

static void say_who_is_left_out(const struct results_folder *folder, const struct entry *entry,
                                enum standing standing)
{
    char *title = title_of(entry), *path = result_path(folder, NULL, entry->folder);
    if (standing == IS_NOBODYS)
        cli_remark("%s is given to nobody, since %s; it is in %s", title, entry->doubt, path);
    if (standing == HAS_OTHER_MARK)
        cli_remark("%s is left out of " UPLOAD_FILE ", since the gradebook has '%s' for them",
                   title, exported_cell(folder, entry));
    if (standing == WAITS)
        cli_remark("%s waits: %s", title, entry->review);
    free(title);
    free(path);
}

static void say_counts(const struct results_folder *folder, const int counts[STANDINGS])
{
    static const char *const words[STANDINGS][2] = {
        [HAS_MARK] = {"has a mark", "have a mark"},
        [WAITS] = {"waits", "wait"},
        [IS_NOBODYS] = {"piece of work is nobody's", "pieces of work are nobody's"},
        [HAS_OTHER_MARK] = {"has another mark in the gradebook",
                            "have other marks in the gradebook"},
        [HAS_NO_WORK] = {"handed in nothing", "handed in nothing"},
        [HAS_LEFT] = {"has left", "have left"}};
    struct buffer text;
    FILE *out = buffer_open(&text);
    for (enum standing standing = HAS_MARK; standing < STANDINGS; standing++)
        if (counts[standing] > 0 || standing <= WAITS)
            fprintf(out, "%s%d %s%s", standing ? ", " : "", counts[standing],
                    words[standing][counts[standing] != 1],
                    standing == HAS_MARK && has_column(folder) ? " in " UPLOAD_FILE : "");
    cli_remark("%s: %s", folder->path, buffer_close(&text));
    free(text.text);
}

/* Moodle passes over a mark that has changed since its worksheet was downloaded, as it has if an
 * earlier upload.csv went in. */
static void warn_of_stale_worksheet(const struct results_folder *folder)
{
    int changed = 0;
    FOR_EACH_ENTRY (entry, folder)
        changed += is_uploaded(folder, entry) && entry->uploads.count > 1 &&
                   is_unmarked(exported_cell(folder, entry));
    if (changed > 0 && folder->directory.participants.keys.count > 0)
        cli_remark("if Moodle has had an earlier " UPLOAD_FILE
                   ", it will pass over the %d changed since; "
                   "download the worksheet again, and give it with --roster",
                   changed);
}

void say_standings(const struct results_folder *folder)
{
    int counts[STANDINGS] = {0};
    for (enum standing standing = STANDINGS; standing-- > HAS_MARK;)
        FOR_EACH_ENTRY (entry, folder)
            if ((entry->student || entry->has_work) && standing_of(folder, entry) == standing) {
                counts[standing]++;
                say_who_is_left_out(folder, entry, standing);
            }
    if (!has_column(folder))
        cli_remark("there is no " UPLOAD_FILE
                   ", which needs %s--column with the title of the gradebook's column",
                   folder->roster.book.header.count ? ""
                                                    : "--roster with the gradebook's export, and ");
    if (counts[IS_NOBODYS] > 0)
        cli_remark(
            "say whose a piece of work is with: cavemark ITS-FOLDER --student ID --results %s",
            folder->path);
    warn_of_stale_worksheet(folder);
    say_counts(folder, counts);
    if (counts[WAITS] > 0)
        cli_remark(
            "for the %d waiting, read report.html, type each mark under 'override' in " MARKS_FILE
            ", and run: cavemark --results %s",
            counts[WAITS], folder->path);
}
