/* cavecheck: explains the faults in caves, repairs them, and grades them. */
#include "common/cli/progress.h"
#include "common/files/input.h"
#include "fix.h"
#include "result.h"

/* A key must have just as many steps as are stated, and a program cannot be told that they are
 * rough. */
static enum study study_for(const struct cavecheck_options *options)
{
    if (!options->grade)
        return WITHOUT_STEPS;
    return options->key || options->json ? WITH_STEPS : WITH_QUICK_STEPS;
}

static enum exit_status print_result(struct checked_file *result,
                                     const struct cavecheck_options *options)
{
    if ((options->grade || options->key) && result->report && result->report->errors == 0) {
        const enum cave_status status = grade_cave(&result->grading, result->report->cave,
                                                   options->reading.rules, study_for(options));
        if (status != CAVE_OK)
            return cli_failure(result->path, status);
    }
    progress_erase();
    if (options->json)
        print_json(result, options);
    return options->json || !result->report ? EXIT_DONE : print_text(result, options);
}

static enum exit_status check_file(const char *path, const struct cavecheck_options *options)
{
    struct cave_report *report = input_read_cave(path, &options->reading);
    struct checked_file result = {
        .path = path,
        .report = report,
        .passes = report && report->errors == 0 && !(options->strict && report->warnings),
    };
    const bool is_printed = options->quiet || print_result(&result, options) == EXIT_DONE;
    const enum exit_status status = !report || !is_printed ? EXIT_TROUBLE
                                    : result.passes        ? EXIT_DONE
                                                           : EXIT_FAULT;
    cave_route_free(&result.grading.puzzle.route);
    cave_report_free(report);
    return status;
}

int main(int argc, char *argv[])
{
    const struct cavecheck_options options = parse_options(argc, argv);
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
