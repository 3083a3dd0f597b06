/* Changes to a draft's text. The new text is read back, and is given to the page only if the change
 * did just what was meant. */
#include <string.h>

#include "edited_file.h"
#include "jobs.h"

static const struct cave_report *read_back(const struct edited_file *draft, struct buffer *text)
{
    const struct cave_read_options reading = {.rules = draft->rules};
    return cli_need(read_cave_text(
        buffer_close(text), draft->format == FORMAT_EDGES ? FORMAT_EDGES : FORMAT_DAT, &reading));
}

static void tell_repairs(const struct cave_report *report)
{
    int untold = report->repairable;
    for (int i = 0; i < report->listed; i++) {
        const struct cave_finding *finding = &report->findings[i];
        if (!finding->repair)
            continue;
        if (finding->line)
            cli_remark("line %d: %s", finding->line, finding->repair);
        else
            cli_remark("%s", finding->repair);
        untold--;
    }
    if (untold > 0)
        cli_remark("made %d more %s", untold, plural(untold, "repair", "repairs"));
}

enum exit_status repair_draft(int argc, char *argv[])
{
    (void)argc;
    const struct edited_file draft = open_edited_file(argv, CAVE_READ_REPAIR, true);
    const struct cave_report *report = draft.report;
    struct obstacle obstacle;
    struct buffer text;
    cli_need_memory(find_obstacle(report->cave, draft.format, &obstacle));
    if (!obstacle.what)
        export_cave(buffer_open(&text), report->cave, draft.format);
    if (obstacle.what || read_back(&draft, &text)->errors != report->errors - report->repairable) {
        cli_remark("first mend the errors that have no certain repair");
        return EXIT_FAULT;
    }
    fputs(text.text, stdout);
    tell_repairs(report);
    if (draft.format == FORMAT_EDGES)
        cli_remark("the sketch was written out afresh, which may renumber its passages");
    if (report->skipped_lines > 0)
        cli_remark("the comments and titles were dropped");
    return EXIT_DONE;
}

static bool has_chamber_named(const struct cave *cave, const char *name)
{
    for (int chamber = 0; chamber < cave_size(cave); chamber++)
        if (strcmp(cave_name(cave, chamber), name) == 0)
            return true;
    return false;
}

static int count_passages(const struct cave *cave)
{
    int count = 0;
    for (int chamber = 0; chamber < cave_size(cave); chamber++)
        for (int passage = 0; passage < CAVE_PASSAGES; passage++)
            count += cave_leads_to(cave, chamber, passage) != CAVE_NOWHERE;
    return count;
}

/* Whether the edit kept the number of chambers and passages, and gave some chamber any new `name`.
 * A name that is misread merges two chambers, or turns a passage into something else. */
static bool is_edited(const struct cave *after, const struct cave *before, const char *name)
{
    return after && cave_size(after) == cave_size(before) &&
           count_passages(after) == count_passages(before) &&
           (!name || has_chamber_named(after, name));
}

static bool is_a_name(const char *name)
{
    const size_t length = strlen(name);
    if (length > 0 && length <= CAVE_MAX_NAME && !text_find_control(name, length))
        return true;
    cli_remark(length ? "a name is at most %d bytes of plain text" : "a chamber needs a name",
               CAVE_MAX_NAME);
    return false;
}

enum exit_status edit_chamber(int argc, char *argv[])
{
    (void)argc;
    const struct edited_file draft = open_edited_file(argv, 0, true);
    const struct cave *before = draft.report->cave;
    const int contents = status_parse(argv[4], (int)strlen(argv[4]));
    const struct chamber_edit change = {cli_number("a chamber", argv[3]), argv[5],
                                        (unsigned)contents};
    if (change.chamber >= cave_size(before) || contents == UNKNOWN_STATUS)
        return cli_failure("no change", CAVE_UNSUITABLE);
    if (change.name && !is_a_name(change.name))
        return EXIT_FAULT;
    struct buffer old, text;
    buffer_read(&old, cli_need(input_open(draft.path, INPUT_CAVE)), SIZE_MAX);
    write_edited(buffer_open(&text), old.text, draft.format, draft.report, change);
    if (!is_edited(read_back(&draft, &text)->cave, before, change.name)) {
        cli_remark("%s", change.name ? "that name is taken, or would be read as something else"
                                     : "that change has to be made in the text");
        return EXIT_FAULT;
    }
    fputs(text.text, stdout);
    return EXIT_DONE;
}
