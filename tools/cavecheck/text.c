/* A result as people and editors read it. */
#include "base/text.h"
#include "common/input.h"
#include "model/ring.h"
#include "result.h"
#include "rules/order.h"
#include "rules/rule_set.h"
#include "solve/explain/key.h"

static void print_count(const char *joint, int count, const char *one, const char *many)
{
    printf("%s%d %s", joint, count, plural(count, one, many));
}

static void print_verdict(const struct result *result, bool is_map)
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

/* Never rounds a doubt to a certainty. */
static void print_odds(double odds)
{
    if (odds > 0 && odds < 0.00005)
        fputs("under 0.01%", stdout);
    else if (odds < 1 && odds >= 0.99995)
        fputs("over 99.99%", stdout);
    else
        printf("%.*f%%", odds > 0 && odds < 1 ? 2 : 0, odds * 100);
}

static void print_route(const struct result *result, enum cave_rules rules)
{
    if (result->route.length > 0)
        write_commands(stdout, result->route.commands, result->route.length, result->report->cave,
                       rules);
    else
        fputs(result->knows_route ? "none" : "unknown", stdout);
    putchar('\n');
}

static void print_ring(const struct result *result)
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

static void print_suggestion(const struct result *result, enum cave_rules rules)
{
    const struct suggestion *move = &result->suggestion;
    const struct cave *cave = result->report->cave;
    if (cave && move->hazard)
        printf("move the %s from %s (%d) to %s (%d), which makes the cave %s\n",
               cave_hazard_word(move->hazard, CAVE_WORD_NAME), cave_name(cave, move->from),
               move->from + cave->first_number, cave_name(cave, move->to),
               move->to + cave->first_number, cave_grade_name(move->grade));
    else if (!cave_describe_rules(rules)->has_names)
        puts("none, since no cave is fair under these rules");
    else
        puts(move->is_past_limit ? "none was found within the work limit"
                                 : "none, since no one move of a hazard makes the cave fair");
}

/* Scripts take the last line apart, so all else has lines of its own above it. */
static void print_grade(const struct result *result, enum cave_rules rules)
{
    cli_print_escaped(stdout, "%s: steps: ", result->path);
    if (result->steps)
        printf("%d\n", result->steps);
    else
        puts(is_fair(result->grade) || result->grade == CAVE_GRADE_UNKNOWN ? "unknown" : "none");
    if (result->grade == CAVE_GRADE_LUCK) {
        cli_print_escaped(stdout, "%s: note: ", result->path);
        puts("a player who has only the warnings must guess; the odds are for one who sees the "
             "whole cave");
    }
    if (is_unfair(result->grade)) {
        cli_print_escaped(stdout, "%s: suggestion: ", result->path);
        print_suggestion(result, rules);
    }
    cli_print_escaped(stdout, "%s: grade: %s; odds: ", result->path,
                      cave_grade_name(result->grade));
    if (result->has_odds)
        print_odds(result->odds);
    else
        fputs("unknown", stdout);
    fputs("; route: ", stdout);
    print_route(result, rules);
}

static enum exit_status print_key(const struct result *result, enum cave_rules rules)
{
    printf("\nRoute: ");
    print_route(result, rules);
    printf("Grade: %s\n", cave_grade_name(result->grade));
    if (is_unfair(result->grade)) {
        fputs("Suggestion: ", stdout);
        print_suggestion(result, rules);
    }
    const enum cave_status status = write_reasoning(
        stdout, &(struct puzzle){result->report->cave, rules, result->grade, &result->route}, NULL);
    return status == CAVE_OK ? EXIT_DONE : cli_failure(result->path, status);
}

enum exit_status print_text(const struct result *result, const struct options *options)
{
    const struct cave_report *report = result->report;
    print_findings(stdout, result->path, report);
    print_verdict(result, options->map);
    if (options->ring)
        print_ring(result);
    if (report->errors > 0 && report->repairable == report->errors)
        cli_aside("%s: --fix can repair %s", result->path, plural(report->errors, "this", "these"));
    if ((options->grade || options->key) && report->errors == 0 && !result->is_graded)
        cli_aside("%s: only a cave with no fault to allow has a grade or a key", result->path);
    if (result->is_graded && options->grade)
        print_grade(result, options->reading.rules);
    return result->is_graded && options->key ? print_key(result, options->reading.rules)
                                             : EXIT_DONE;
}
