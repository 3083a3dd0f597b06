#include "fix.h"

#include "base/text.h"
#include "class/cave_output.h"
#include "common/cli/json.h"
#include "common/cli/print_findings.h"
#include "common/files/input.h"
#include "format/export.h"
#include "format/status.h"

struct conversion {
    const struct cave *cave;
    enum format format;
};

static json_t *chamber_to_json(const struct cave *cave, int chamber)
{
    json_t *object = json_object(), *passages = json_array();
    for (int passage = 0; passage < CAVE_PASSAGES; passage++) {
        const int far = cave_leads_to(cave, chamber, passage);
        append_item(passages, far < 0 ? json_null() : json_integer(far + cave->first_number));
    }
    const bool is_named = !(cave->contents[chamber] & MARK_NAMELESS);
    put_member(object, "number", json_integer(chamber + cave->first_number));
    put_member(object, "name", is_named ? json_string(cave_name(cave, chamber)) : json_null());
    put_member(object, "status", json_string(status_text(cave->contents[chamber])));
    put_member(object, "passages", passages);
    return object;
}

/* Writes the cave as JSON a chamber at a time, so that a large cave takes no more memory. */
static void write_json(FILE *out, const struct cave *cave)
{
    fputs(JSON_CAVE_START, out);
    for (int chamber = 0; chamber < cave->size; chamber++) {
        json_t *object = chamber_to_json(cave, chamber);
        fputs(chamber ? ",\n  " : "\n  ", out);
        json_dumpf(object, out, 0);
        json_decref(object);
    }
    fputs("\n]}\n", out);
}

static void write_conversion(FILE *out, const void *data)
{
    const struct conversion *conversion = data;
    if (conversion->format == FORMAT_JSON)
        write_json(out, conversion->cave);
    else
        export_cave(out, conversion->cave, conversion->format);
}

/* Writes the cave of the file at `path`, or remarks on what the format cannot hold. */
static enum exit_status convert_cave(const struct cave *cave, const char *path,
                                     const struct cavecheck_options *options)
{
    struct obstacle obstacle;
    cli_need_memory(find_obstacle(cave, options->format, &obstacle));
    if (obstacle.what) {
        const bool is_unfinished = options->format == FORMAT_DAT;
        cli_note("%s: nothing was written, since %s %s, which %s cannot hold%s", path,
                 obstacle.chamber < 0 ? "the cave" : cave_name(cave, obstacle.chamber),
                 obstacle.what, format_title(options->format),
                 is_unfinished ? "; 'cavegen --from' finishes a cave" : "");
        return EXIT_FAULT;
    }
    return output_as(options->output, options->format,
                     !options->map || options->format == FORMAT_GRAPH6, write_conversion,
                     &(struct conversion){cave, options->format});
}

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
