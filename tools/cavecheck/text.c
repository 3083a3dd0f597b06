/* A result as people and editors read it. */
#include "base/text.h"
#include "common/cli/print_findings.h"
#include "model/ring.h"
#include "result.h"
#include "rules/hazards.h"

static void print_count(const char *joint, int count, const char *one, const char *many)
{
    printf("%s%d %s", joint, count, plural(count, one, many));
}

static void print_verdict(const struct checked_file *result, bool is_map)
{
    const struct cave_report *report = result->report;
    cli_print_escaped(stdout, "%s: %s: ", result->path, result->passes ? "valid" : "invalid");
    if (result->passes) {
        print_count("", cave_size(report->cave), "chamber", "chambers");
        if (!is_map)
            write_hazard_counts(stdout, report->cave, ", ");
    } else if (report->errors) {
        print_count("", report->errors, "error", "errors");
    }
    if (report->warnings)
        print_count(result->passes   ? "; "
                    : report->errors ? ", "
                                     : "",
                    report->warnings, "warning", "warnings");
    putchar('\n');
}

static void print_ring(const struct checked_file *result)
{
    const struct cave *cave = result->report->cave;
    if (!cave || !is_a_ring(cave))
        return;
    struct ring_walk walk = RING_START;
    cli_print_escaped(stdout, "%s: ring: ", result->path);
    do
        printf("%d - ", walk.chamber + cave->first_number);
    while (ring_step(cave, &walk));
    printf("%d\n", cave->first_number);
}

/* Scripts parse the last line, with the grade, the odds and the route, so all else has lines of its
 * own above it. */
static void print_grade(const char *path, const struct grading *grading)
{
    cli_print_escaped(stdout, "%s: steps: ", path);
    write_steps(stdout, grading);
    if (grading->puzzle.steps && grading->puzzle.steps_are_rough)
        fputs(" in a quick count; add --key, which may find fewer", stdout);
    putchar('\n');
    if (grading->puzzle.grade == CAVE_GRADE_LUCK) {
        cli_print_escaped(stdout, "%s: note: ", path);
        puts("a player who has only the warnings must guess; the odds are for one who sees the "
             "whole cave");
    }
    if (is_unfair(grading->puzzle.grade)) {
        cli_print_escaped(stdout, "%s: suggestion: ", path);
        write_suggestion(stdout, grading);
        putchar('\n');
    }
    cli_print_escaped(stdout, "%s: grade: %s; odds: ", path,
                      cave_grade_name(grading->puzzle.grade));
    write_odds(stdout, grading);
    fputs("; route: ", stdout);
    write_route(stdout, grading);
    putchar('\n');
}

static enum exit_status print_key(const char *path, const struct grading *grading)
{
    printf("\nRoute: ");
    write_route(stdout, grading);
    printf("\nGrade: %s\n", cave_grade_name(grading->puzzle.grade));
    if (is_unfair(grading->puzzle.grade)) {
        fputs("Suggestion: ", stdout);
        write_suggestion(stdout, grading);
        putchar('\n');
    }
    const enum cave_status status = write_reasoning(stdout, &grading->puzzle, NULL);
    return status == CAVE_OK ? EXIT_DONE : cli_failure(path, status);
}

enum exit_status print_text(const struct checked_file *result,
                            const struct cavecheck_options *options)
{
    const struct cave_report *report = result->report;
    print_findings(stdout, result->path, report);
    print_verdict(result, options->map);
    if (options->ring)
        print_ring(result);
    if (report->errors > 0 && report->repairable == report->errors)
        cli_note("%s: --fix can repair %s", result->path, plural(report->errors, "this", "these"));
    if ((options->grade || options->key) && report->errors == 0 && !result->grading.puzzle.cave)
        cli_note("%s: only a cave with no fault to allow has a grade or a key", result->path);
    if (result->grading.puzzle.cave && options->grade)
        print_grade(result->path, &result->grading);
    return result->grading.puzzle.cave && options->key ? print_key(result->path, &result->grading)
                                                       : EXIT_DONE;
}
