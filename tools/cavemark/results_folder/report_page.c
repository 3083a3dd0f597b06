#include "cavemark/results_folder/report_page.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "cavemark/results/report.h"
#include "cavemark/results_folder/html.h"
#include "cavemark/results_folder/marks_table.h"
#include "cavemark/results_folder/standing.h"
#include "common/cli/buffer.h"
#include "common/files/output.h"

enum { MOST_FAILED = 12 };

static void put_title(FILE *out, const struct results_folder *folder, const struct entry *entry)
{
    char *title = title_of(entry);
    if (entry->has_work)
        fprintf(out, "<a href=\"#work-%d\">", (int)(entry - folder->entries));
    html_text(out, NULL, title);
    fputs(entry->has_work ? "</a>" : "", out);
    free(title);
}

static void put_score(FILE *out, const struct entry *entry)
{
    if (has_score(entry))
        fprintf(out, "<b>%.10g of %.10g</b>", entry->tally.score, entry->tally.max_score);
    else
        fputs("<b>no score</b>", out);
    if (entry->override) {
        fputs(", override ", out);
        html_text(out, "b", entry->override);
    }
}

static void put_needing_a_look(FILE *out, const struct results_folder *folder)
{
    int count = 0;
    fputs("<h2>Who needs a look</h2>\n", out);
    FOR_EACH_ENTRY (entry, folder) {
        const enum standing standing = standing_of(folder, entry);
        if (!(standing == WAITS || standing == HAS_OTHER_MARK ||
              (standing == IS_NOBODYS && entry->has_work)))
            continue;
        fputs(count++ ? "<tr><td>"
                      : "<table><thead><tr><th>Student<th>Score<th>Why</thead>\n<tr><td>",
              out);
        put_title(out, folder, entry);
        fputs("<td>", out);
        put_score(out, entry);
        fputs("<td>", out);
        if (standing == HAS_OTHER_MARK) {
            fputs("left out of " UPLOAD_FILE ", since the gradebook has ", out);
            html_text(out, "code", exported_cell(folder, entry));
            fputs(*entry->review ? "; " : "", out);
        }
        html_text(out, NULL, entry->review);
        fputc('\n', out);
    }
    fputs(count ? "</table>\n<p>To give a mark, type it under <code>override</code> in " MARKS_FILE
                  ", and run cavemark with just <code>--results</code>.</p>\n"
                : "<p>Nobody.</p>\n",
          out);
}

static void put_those_with(FILE *out, const struct results_folder *folder, enum standing standing,
                           const char *heading)
{
    int count = 0;
    FOR_EACH_ENTRY (entry, folder)
        if (entry->student && standing_of(folder, entry) == standing) {
            if (count++ == 0)
                fprintf(out, "<p><b>%s:</b> ", heading);
            fputs(count > 1 ? "; " : "", out);
            put_title(out, folder, entry);
        }
    fputs(count ? ".</p>\n" : "", out);
}

static int compare_marks(const void *one, const void *other)
{
    return (*(const double *)one > *(const double *)other) -
           (*(const double *)one < *(const double *)other);
}

static void put_spread(FILE *out, const struct results_folder *folder)
{
    double *shares = cli_need(array_new(folder->count, sizeof *shares)), sum = 0, mark;
    int bars[BARS] = {0}, count = 0;
    FOR_EACH_ENTRY (entry, folder)
        if (!has_left(entry) && find_mark(entry, &mark) && entry->tally.max_score > 0) {
            sum += shares[count++] = 100 * mark / entry->tally.max_score;
            bars[min_int((int)(shares[count - 1] / 10 + 1e-9), BARS - 1)]++;
        }
    qsort(shares, (size_t)count, sizeof *shares, compare_marks);
    fprintf(out,
            "<h2>The spread of scores</h2>\n<p>%d %s, with overrides and without those who wait.",
            count, plural(count, "mark", "marks"));
    if (count > 0)
        fprintf(out, " The mean is %.0f%%, and the median %.0f%%.", sum / count,
                (shares[(count - 1) / 2] + shares[count / 2]) / 2);
    fputs("</p>\n", out);
    html_histogram(out, bars);
    free(shares);
}

static void put_most_failed(FILE *out, const struct results_folder *folder)
{
    const struct assignment *assignment = folder->scheme.assignment;
    int failed[MAX_TESTS] = {0}, skipped[MAX_TESTS] = {0}, shown = 0;
    FOR_EACH_ENTRY (entry, folder)
        for (int test = 0; has_score(entry) && !has_left(entry) && test < assignment->count;
             test++) {
            failed[test] += entry->submission.marks[test].verdict == VERDICT_FAILED;
            skipped[test] += entry->submission.marks[test].verdict == VERDICT_SKIPPED;
        }
    fputs("<h2>The tests most often failed</h2>\n", out);
    for (; shown < MOST_FAILED; shown++) {
        int worst = 0;
        for (int test = 1; test < assignment->count; test++)
            worst = failed[test] > failed[worst] ? test : worst;
        if (failed[worst] == 0)
            break;
        fprintf(out, "%s<tr><td><code>%s</code><td>%d<td>%d<td>%.10g<td>",
                shown
                    ? ""
                    : "<table><thead><tr><th>Test<th>Failed<th>Skipped<th>Points<th>Rule</thead>\n",
                assignment->tests[worst].name, failed[worst], skipped[worst],
                folder->scheme.points[worst]);
        html_text(out, NULL, assignment->tests[worst].rule);
        fputc('\n', out);
        failed[worst] = 0;
    }
    fputs(shown ? "</table>\n" : "<p>No test was failed.</p>\n", out);
}

/* A quotation has the margin of a transcript, which a table does not need. */
static void put_aside(FILE *out, const struct mark *mark)
{
    struct buffer text;
    buffer_open(&text);
    FOR_EACH_LINE (line,
                   *mark->aside || mark->verdict != VERDICT_SKIPPED ? mark->aside : mark->detail) {
        const int margin = starts_with(line.start, "| ") ? 2 : 0;
        fprintf(text.stream, "%.*s\n", (int)line.length - margin, line.start + margin);
    }
    fputs("<td>", out);
    html_text(out, "pre", *buffer_close(&text) ? text.text : "–");
    free(text.text);
}

/* Writes a table of what those of `tests` that have an aside quote of each program. */
static void put_asides(FILE *out, const struct results_folder *folder, test_set tests,
                       const char *opening)
{
    const struct assignment *assignment = folder->scheme.assignment;
    for (int test = 0; test < assignment->count; test++)
        tests &= assignment->tests[test].aside ? tests : ~only(test);
    if (!tests)
        return;
    fprintf(out, "%s<table class=\"quotes\"><thead><tr><th>Student", opening);
    for (int test = 0; test < assignment->count; test++)
        if (tests & only(test))
            fprintf(out, "<th>%s", assignment->tests[test].aside);
    fputs("</thead>\n", out);
    FOR_EACH_ENTRY (entry, folder) {
        if (!has_score(entry) || entry->submission.marks[0].verdict == VERDICT_FAILED)
            continue;
        fputs("<tr><td>", out);
        put_title(out, folder, entry);
        for (int test = 0; test < assignment->count; test++)
            if (tests & only(test))
                put_aside(out, &entry->submission.marks[test]);
        fputc('\n', out);
    }
    fputs("</table>\n", out);
}

static void put_work(FILE *out, const struct results_folder *folder, const struct entry *entry)
{
    char *title = title_of(entry);
    struct buffer text;
    fprintf(out, "<h3 id=\"work-%d\">", (int)(entry - folder->entries));
    html_text(out, NULL, title);
    fputs(": ", out);
    put_score(out, entry);
    fprintf(out, "%s%s</h3>\n", is_late(folder, entry) ? ", late" : "",
            has_left(entry) ? ", has left" : "");
    fprintf(buffer_open(&text), "  source: %s/" SOURCE_FOLDER "\n", entry->folder);
    if (*entry->review)
        fprintf(text.stream, "  review: %s\n", entry->review);
    if (has_score(entry)) {
        write_commands_used(text.stream, &entry->submission);
        write_failures(text.stream, &entry->submission, &entry->scheme);
    }
    html_text(out, "pre", buffer_close(&text));
    fputc('\n', out);
    free(text.text);
    free(title);
}

static void write_page(FILE *out, const void *data)
{
    const struct results_folder *folder = data;
    const struct assignment *assignment = folder->scheme.assignment;
    const test_set tests = tests_of_class(folder), own = tests_needing_set(assignment);
    const char *column = recalled(folder, "column");
    char *title = cli_need(text_format("Marks for %s", column ? column : "Hunt the Wumpus"));
    html_begin(out, title);
    fprintf(out, "\n<p>The %s assignment. This page is for the teacher alone.</p>\n",
            assignment->name);
    if (assignment->unseen)
        fprintf(out,
                "<p>No test can see these, so they are yours to read in each source: %s.</p>\n",
                assignment->unseen);
    put_needing_a_look(out, folder);
    put_those_with(out, folder, HAS_NO_WORK, "Handed in nothing");
    put_those_with(out, folder, HAS_LEFT, "No longer on the roster");
    put_spread(out, folder);
    put_most_failed(out, folder);
    put_asides(out, folder, tests & ~own,
               "<h2>Last words</h2>\n<p>The tests see that a game ends. Only you can judge whether "
               "it says the right thing.</p>\n");
    put_asides(out, folder, tests & own,
               "<h2>Their own caves</h2>\n<p>Students are not shown these commands.</p>\n");
    fputs("<h2>Each student</h2>\n", out);
    FOR_EACH_ENTRY (entry, folder)
        if (entry->has_work)
            put_work(out, folder, entry);
    html_end(out);
    free(title);
}

enum exit_status write_report_page(const struct results_folder *folder)
{
    char *path = result_path(folder, NULL, "report.html");
    const enum exit_status status = output_write(path, &result_kind, write_page, folder);
    free(path);
    return status;
}
