/* What there is to say about a draft: its findings, its map and its grade. */
#include "answer.h"
#include "drawing.h"
#include "edited_file.h"
#include "jobs.h"

static void answer_finding(const struct cave_finding *finding)
{
    open_object(NULL);
    answer_text("code", cave_code_name(finding->code));
    answer_text("severity", finding->severity == CAVE_ERROR ? "error" : "warning");
    answer_number("line", finding->line);
    answer_number("column", finding->column);
    answer_index("chamber", finding->chamber);
    answer_index("passage", finding->passage);
    answer_text("message", finding->message);
    answer_text("hint", finding->hint);
    close_object();
}

static void answer_chamber(const struct cave *cave, int chamber)
{
    open_object(NULL);
    answer_number("number", chamber + cave_first_number(cave));
    answer_text("name", cave->contents[chamber] & MARKS ? NULL : cave_name(cave, chamber));
    answer_truth("hasRow", !(cave->contents[chamber] & MARK_MISSING));
    answer_contents("contents", cave_contents(cave, chamber));
    answer_contents("warnings", cave_warnings(cave, chamber));
    open_list("leads");
    for (int passage = 0; passage < CAVE_PASSAGES; passage++)
        answer_index(NULL, cave_leads_to(cave, chamber, passage));
    close_list();
    close_object();
}

static void answer_valid_cave(const struct cave *cave)
{
    struct buffer text;
    open_object("valid");
    fprintf(buffer_open(&text), "%d chambers", cave_size(cave));
    write_hazard_counts(text.stream, cave, ", ");
    answer_text("counts", buffer_close(&text));
    cave_write(cave, buffer_open(&text));
    answer_text("plainForm", buffer_close(&text));
    close_object();
}

static bool is_unfinished(const struct cave_report *report, char *argv[])
{
    return report->cave && report->errors > report->repairable &&
           open_edited_file(argv, READ_UNFINISHED, false).report->errors == 0;
}

enum exit_status check_draft(int argc, char *argv[])
{
    (void)argc;
    const struct edited_file draft = open_edited_file(argv, 0, false);
    const struct cave_report *report = draft.report;
    open_object(NULL);
    answer_text("format", format_names[draft.format]);
    answer_number("errors", report->errors);
    answer_number("warnings", report->warnings);
    answer_number("repairable", report->repairable);
    answer_truth("isPlayable", report->playable);
    answer_truth("isUnfinished", is_unfinished(report, argv));
    open_list("findings");
    for (int i = 0; i < report->listed; i++)
        answer_finding(&report->findings[i]);
    close_list();
    open_list("chambers");
    for (int chamber = 0; report->cave && chamber < cave_size(report->cave); chamber++)
        answer_chamber(report->cave, chamber);
    close_list();
    if (report->cave && report->errors == 0)
        answer_valid_cave(report->cave);
    close_object();
    return EXIT_DONE;
}

enum exit_status check_picked_file(int argc, char *argv[])
{
    tell_formats_by_ending();
    return check_draft(argc, argv);
}

enum exit_status draw_draft(int argc, char *argv[])
{
    (void)argc;
    const struct cave *cave = open_edited_file(argv, 0, true).report->cave;
    struct curved_map map = {0};
    arrange_for(&map, cave, argv[3]);
    answer_drawing(NULL, &map, cave);
    return EXIT_DONE;
}

static void answer_phrase(const char *key, void (*write)(FILE *, const struct grading *),
                          const struct grading *grading)
{
    struct buffer text;
    write(buffer_open(&text), grading);
    answer_text(key, buffer_close(&text));
}

static void answer_legs(const struct grading *grading)
{
    open_list("legs");
    for (int i = 0, here = cave_entry(grading->puzzle.cave); i < grading->puzzle.route.length;
         i++) {
        const struct cave_command command = grading->puzzle.route.commands[i];
        for (int from = here, rest = command.passage; rest >= 0; rest = later_passages(rest)) {
            open_object(NULL);
            answer_number("from", from);
            answer_number("passage", first_passage(rest));
            answer_truth("isShot", command.action == CAVE_SHOOT);
            close_object();
            from = cave_leads_to(grading->puzzle.cave, from, first_passage(rest));
        }
        here = chamber_after(command, grading->puzzle.cave, here);
    }
    close_list();
}

enum exit_status grade_draft(int argc, char *argv[])
{
    (void)argc;
    const struct edited_file draft = open_edited_file(argv, 0, true);
    struct grading grading = {0};
    struct buffer key;
    enum cave_status status = grade_cave(&grading, draft.report->cave, draft.rules, WITH_STEPS);
    if (status == CAVE_OK)
        status = grading.puzzle.cave ? write_reasoning(buffer_open(&key), &grading.puzzle, NULL)
                                     : CAVE_UNSUITABLE;
    if (status != CAVE_OK)
        return cli_failure("no grade", status);
    open_object(NULL);
    answer_text("grade", cave_grade_name(grading.puzzle.grade));
    answer_phrase("steps", write_steps, &grading);
    answer_phrase("odds", write_odds, &grading);
    answer_phrase("route", write_route, &grading);
    if (is_unfair(grading.puzzle.grade))
        answer_phrase("suggestion", write_suggestion, &grading);
    answer_text("key", buffer_close(&key));
    answer_legs(&grading);
    close_object();
    return EXIT_DONE;
}
