/* cavecheck: explains the faults in caves, repairs them, and grades them. */
#include "common/input.h"
#include "common/progress.h"
#include "fix.h"
#include "result.h"
#include "solve/prove/solution.h"

/* A limit of work leaves its part of the answer unknown, and is no failure. */
static enum cave_status solve(struct result *result, const struct options *options)
{
    const struct cave *cave = result->report->cave;
    const enum cave_rules rules = options->reading.rules;
    enum cave_status status = cave_find_grade(cave, rules, &result->grade);
    if (status != CAVE_OK)
        return status == CAVE_UNSUITABLE ? CAVE_OK : status;
    result->is_graded = true;
    if (is_unfair(result->grade) && find_suggestion(cave, rules, &result->suggestion) != CAVE_OK)
        return CAVE_NO_MEMORY;
    status = cave_find_route(cave, rules, &result->route);
    result->knows_route = status == CAVE_OK;
    if (status == CAVE_NO_MEMORY || !options->grade)
        return status == CAVE_GAVE_UP ? CAVE_OK : status;
    if (result->grade <= CAVE_GRADE_HARD) { /* a proof is a sure win, at any size */
        result->has_odds = true;
        result->odds = 1;
        struct step_count count;
        status = count_steps(&(struct puzzle){cave, rules, result->grade, &result->route}, &count);
        result->steps = count.steps;
        return status;
    }
    status = cave_find_odds(cave, rules, &result->odds);
    result->has_odds = status == CAVE_OK;
    return status == CAVE_GAVE_UP ? CAVE_OK : status;
}

static enum exit_status print_result(struct result *result, const struct options *options)
{
    if ((options->grade || options->key) && result->report && result->report->errors == 0) {
        const enum cave_status status = solve(result, options);
        if (status != CAVE_OK)
            return cli_failure(result->path, status);
    }
    progress_erase();
    if (options->json)
        print_json(result, options);
    return options->json || !result->report ? EXIT_DONE : print_text(result, options);
}

static enum exit_status check_file(const char *path, const struct options *options)
{
    struct cave_report *report = input_read_cave(path, &options->reading);
    struct result result = {
        .path = path,
        .report = report,
        .passes = report && report->errors == 0 && !(options->strict && report->warnings),
    };
    const bool is_printed = options->quiet || print_result(&result, options) == EXIT_DONE;
    const enum exit_status status = !report || !is_printed ? EXIT_TROUBLE
                                    : result.passes        ? EXIT_DONE
                                                           : EXIT_FAULT;
    cave_route_free(&result.route);
    cave_report_free(report);
    return status;
}

int main(int argc, char *argv[])
{
    const struct options options = parse_options(argc, argv);
    if (options.fix || options.converts)
        return cli_finish(rewrite_file(options.files[0], &options));
    enum exit_status worst = EXIT_DONE;
    progress_begin("checking", options.file_count);
    for (int i = 0; i < options.file_count; i++, progress_advance()) {
        const enum exit_status status = check_file(options.files[i], &options);
        worst = status > worst ? status : worst;
    }
    return cli_finish(worst);
}
