/* From a stream to a draft, through the stages of checking, to a report. */
#include "check/read.h"

#include <errno.h>
#include <stdlib.h>

#include <cave/rules.h>

#include "base/array.h"
#include "check/findings.h"

static void report_refusal(struct check *check)
{
    const struct draft *draft = &check->draft;
    find_in_line(check, draft->is_not_text ? CAVE_CODE_ENCODING : CAVE_CODE_TOO_LARGE, NO_REPAIR,
                 draft->refusal.line, draft->refusal.offset);
    say(check, MESSAGE, "%s", draft->refusal.what);
    if (draft->is_not_text)
        say(check, HINT, "save the file as UTF-8; a spreadsheet calls that 'CSV UTF-8'");
    else
        say(check, HINT, "shorten it, or check that this is the right file; the rest was not read");
}

/* Where most rows are of a shape that has no one meaning, one finding says so for them all. */
static void report_strange_shape(struct check *check)
{
    const struct row *row = check->draft.rows;
    while (row->shape != check->draft.shape)
        row++;
    if (row->shape == ROW_FIVE_NUMBERS) {
        find_in_row(check, CAVE_CODE_BAD_STATUS, NO_REPAIR, row, PART_STATUS);
        say(check, MESSAGE,
            "most rows start with five numbers, which could mean a numeric status, a count of the "
            "exits, a fourth passage or a numbered name");
        say(check, HINT,
            "write each status as a word: empty, hunter, wumpus, bats or pits; or if this column "
            "counts the exits, remove it to leave a bare map");
    } else if (row->shape == ROW_LATE_STATUS) {
        find_in_row(check, CAVE_CODE_BAD_STATUS, NO_REPAIR, row, PART_NAME);
        say(check, MESSAGE, "most rows have their status after the passages");
        say(check, HINT, "put the columns in the order number, status, three passages, name");
    } else {
        find_in_row(check, CAVE_CODE_BAD_NUMBER, NO_REPAIR, row, PART_NUMBER);
        say(check, MESSAGE, "most rows do not start with a chamber's number: this one has '%s'",
            check->findings.typed);
        say(check, HINT,
            "put the columns in the order number, status, three passages, name, and write numbers "
            "as plain digits");
    }
}

static void check_plain(struct check *check)
{
    struct line_problem first = check->draft.unplain;
    const struct row *rows = check->draft.rows, *misplaced = NULL;
    for (int i = 1; !misplaced && check->findings.errors == 0 && i < check->draft.row_count; i++)
        if (rows[i].number < rows[i - 1].number)
            misplaced = &rows[i];
    if (misplaced && (!first.what || misplaced->line.number < first.line.number)) {
        find_in_row(check, CAVE_CODE_NOT_PLAIN, NO_REPAIR, misplaced, PART_NUMBER);
        first.what = "rows out of order";
    } else if (first.what) {
        find_in_line(check, CAVE_CODE_NOT_PLAIN, NO_REPAIR, first.line, first.offset);
    } else {
        return;
    }
    say(check, MESSAGE, "the file departs from the plain form, first with %s", first.what);
    say(check, HINT, "a student's reader may stumble here; %s", cure(check, CURE_REWRITE));
}

/* Without CAVE_READ_REPAIR, the caller gets the cave as it was typed. */
static void undo_repairs(struct check *check)
{
    for (int i = 0; i < check->draft.row_count; i++) {
        const struct row *row = &check->draft.rows[i];
        fill_chamber(check, chamber_numbered(check, row->number), row);
    }
}

static void run_stages(struct check *check)
{
    static void (*const stages[])(struct check *) = {
        check_numbers, check_statuses, check_passages, check_names, check_reach, check_ring,
    };
    check_count(check);
    if (!check->cave)
        return;
    for (int i = 0; i < COUNT_OF(stages) && !check->out_of_memory; i++)
        stages[i](check);
    if (check->out_of_memory)
        return;
    if (check->options.flags & CAVE_READ_STRICT)
        check_plain(check);
    const bool has_repairs = check->findings.repairable || check->options.flags & READ_UNFINISHED;
    if (has_repairs && !(check->options.flags & CAVE_READ_REPAIR) &&
        check->findings.gravest < NOT_UNDERSTOOD)
        undo_repairs(check);
}

static enum cave_status check_rows(struct check *check, FILE *in, const void *unused)
{
    (void)unused;
    const enum cave_status status = draft_read(&check->draft, in);
    if (status != CAVE_OK || check->draft.refusal.what)
        return status;
    if (check->draft.shape > ROW_BARE && !check->draft.is_other_format)
        report_strange_shape(check);
    else
        run_stages(check);
    return CAVE_OK;
}

/* The report takes over the findings, and the cave if it is understood. */
static struct cave_report *make_report(struct check *check)
{
    struct cave_report *report = check->out_of_memory ? NULL : malloc(sizeof *report);
    if (!report)
        return NULL;
    struct findings *findings = &check->findings;
    sort_findings(findings);
    *report = (struct cave_report){
        .cave = findings->gravest < NOT_UNDERSTOOD ? check->cave : NULL,
        .playable = check->cave && findings->gravest <= STILL_PLAYABLE &&
                    !(check->options.flags & READ_UNFINISHED),
        .bare = check->draft.shape == ROW_BARE && !check->draft.is_other_format,
        .errors = findings->errors,
        .warnings = findings->warnings,
        .repairable = findings->repairable,
        .skipped_lines = check->draft.skipped_lines,
        .listed = findings->listed,
        .findings = findings->list,
    };
    *findings = (struct findings){0};
    if (report->cave)
        check->cave = NULL;
    return report;
}

enum cave_status read_with(struct checker checker, FILE *in,
                           const struct cave_read_options *options,
                           const struct front_end *front_end, struct cave_report **report)
{
    *report = NULL;
    if (options && !cave_describe_rules(options->rules))
        return CAVE_UNSUITABLE;
    struct check check = {.front_end = front_end,
                          .appearance = front_end ? front_end->appearance : NULL,
                          .findings.list = array_new(MAX_LISTED, sizeof *check.findings.list)};
    if (options)
        check.options = *options;
    enum cave_status status =
        check.findings.list ? checker.run(&check, in, checker.context) : CAVE_NO_MEMORY;
    const int cause = errno;
    if (status == CAVE_OK) {
        if (check.draft.refusal.what)
            report_refusal(&check);
        *report = make_report(&check);
        status = *report ? CAVE_OK : CAVE_NO_MEMORY;
    }
    free_findings(check.findings.list, check.findings.listed);
    cave_free(check.cave);
    free(check.row_of);
    free(check.is_loose);
    free(check.mentions);
    draft_free(&check.draft);
    errno = cause;
    return status;
}

enum cave_status read_cave(FILE *in, const struct cave_read_options *options,
                           const struct front_end *front_end, struct cave_report **report)
{
    return read_with((struct checker){check_rows, NULL}, in, options, front_end, report);
}

enum cave_status cave_read(FILE *in, const struct cave_read_options *options,
                           struct cave_report **report)
{
    return read_cave(in, options, NULL, report);
}

void cave_report_free(struct cave_report *report)
{
    if (!report)
        return;
    cave_free(report->cave);
    free_findings(report->findings, report->listed);
    free(report);
}
