#include "fix.h"

#include "base/text.h"
#include "class/cave_output.h"
#include "common/cli/print_findings.h"
#include "common/files/input.h"
#include "convert.h"

static void list_changes(const char *path, const struct cave_report *report)
{
    int listed = 0;
    for (const struct cave_finding *finding = report->findings;
         finding < report->findings + report->listed; finding++) {
        listed += finding->repair != NULL;
        print_place(stderr, path, finding);
        fprintf(stderr, " %s: %s [%s]\n", finding->repair ? "fixed" : "warning",
                finding->repair ? finding->repair : finding->message,
                cave_code_name(finding->code));
    }
    if (listed < report->repairable)
        cli_remark("%s: made %d more repairs", path, report->repairable - listed);
    if (report->skipped_lines > 0)
        cli_remark("%s: dropped %d %s", path, report->skipped_lines,
                   plural(report->skipped_lines, "line that was a comment, a title or a header",
                          "lines that were comments, titles or headers"));
}

static enum exit_status refuse(const char *path, const struct cave_report *report,
                               const struct cavecheck_options *options)
{
    const int errors = report->errors - (options->fix ? report->repairable : 0);
    if (!options->quiet)
        print_findings(stderr, path, report);
    if (errors > 0 && !options->fix)
        cli_note("%s: nothing was written, since it has %d %s", path, errors,
                 plural(errors, "error", "errors"));
    else if (errors > 0)
        cli_note("%s: nothing was written, since %d %s no certain repair", path, errors,
                 plural(errors, "error has", "errors have"));
    else
        cli_note("%s: nothing was written, since %s", path,
                 report->bare && !options->converts ? "a bare map has no plain form"
                                                    : "--strict accepts no warning");
    return EXIT_FAULT;
}

enum exit_status rewrite_file(const char *path, const struct cavecheck_options *options)
{
    struct cave_report *report = input_read_cave(path, &options->reading);
    if (!report)
        return EXIT_TROUBLE;
    enum exit_status status;
    if (report->errors > (options->fix ? report->repairable : 0) ||
        (report->bare && !options->converts) || (options->strict && report->warnings))
        status = refuse(path, report, options);
    else
        status = options->converts ? convert_cave(report->cave, path, options)
                                   : output_repaired_cave(options->output, report->cave);
    if (status == EXIT_DONE && !options->quiet)
        list_changes(path, report);
    cave_report_free(report);
    return status;
}
