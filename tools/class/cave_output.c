#include "class/cave_output.h"

#include <stdlib.h>
#include <string.h>

#include <cave/file.h>

#include "check/codes.h"
#include "class/set_files.h"
#include "format/resemblance.h"

/* A list of marks can look like a bare map, but its passages do not answer each other. A dump
 * does not count, since it may be a table in a program's source. */
static bool is_bare_map(FILE *in)
{
    const struct cave_read_options reading = {.flags = CAVE_READ_MAP | READ_NO_DUMP,
                                              .allowed = CAVE_CODE_BIT(CAVE_CODE_NO_COUNT)};
    struct cave_report *report = NULL;
    rewind(in);
    cave_read(in, &reading, &report);
    const bool is_map = report && report->bare && report->errors == 0;
    cave_report_free(report);
    return is_map;
}

static bool is_cave(const struct file_kind *kind, const struct old_file *file)
{
    (void)kind;
    const enum format named = format_of_path(file->path);
    return is_mostly_a_cave(file->in) || is_bare_map(file->in) ||
           (named != FORMAT_DAT && named != FORMAT_JSON && may_hold_a_cave(file));
}

static bool is_json_cave(const struct file_kind *kind, const struct old_file *file)
{
    (void)kind;
    return strstr(file->head, JSON_CAVE_START) == file->head;
}

static bool is_nothing(const struct file_kind *kind, const struct old_file *file)
{
    (void)kind, (void)file;
    return false;
}

static const struct file_kind cave_kind = {"a cave", is_cave, .is_cave = true},
                              json_kind = {"a cave as JSON", is_json_cave, .is_cave = false},
                              export_kind = {"empty", is_nothing, .is_cave = false};

static bool spares_sets(const char *path, bool is_repair)
{
    if (!has_contents(path) || (is_repair && is_input(path, INPUT_CAVE)))
        return true;
    char *folder = student_folder_of(path);
    if (folder)
        cli_remark("will not overwrite %s, which is a student's cave in a set", path);
    free(folder);
    return !folder;
}

struct cave_output {
    enum format format;
    bool is_whole, is_repair;
    output_fn *write_data;
    const void *data;
};

static const struct file_kind *kind_for(struct cave_output output, enum format named)
{
    if (output.format == FORMAT_JSON)
        return &json_kind;
    return output.is_whole && (output.format == FORMAT_DAT || output.format == named)
               ? &cave_kind
               : &export_kind;
}

static enum exit_status deliver(const char *path, struct cave_output output)
{
    const enum format named = path ? format_of_path(path) : FORMAT_DAT;
    const struct file_kind *kind = kind_for(output, named);
    if (!spares_sets(path, output.is_repair) ||
        (path && has_contents(path) && is_input(path, INPUT_COMMENTED) &&
         !(guard_allows(path, kind) && keep_original(path, "comments and titles"))))
        return EXIT_TROUBLE;
    const enum exit_status status = output_write(path, kind, output.write_data, output.data);
    if (status == EXIT_DONE && named != FORMAT_DAT && named != output.format)
        cli_note("%s is %s, whatever its ending says; 'cavecheck --write-as' chooses the format",
                 path, format_title(output.format));
    return status;
}

static void write_cave(FILE *out, const void *cave)
{
    cave_write(cave, out);
}

enum exit_status output_cave(const char *path, const struct cave *cave)
{
    return deliver(path,
                   (struct cave_output){FORMAT_DAT, true, .is_repair = false, write_cave, cave});
}

enum exit_status output_repaired_cave(const char *path, const struct cave *cave)
{
    return output_as(path, FORMAT_DAT, true, write_cave, cave);
}

enum exit_status output_as(const char *path, enum format format, bool is_whole,
                           output_fn *write_data, const void *data)
{
    return deliver(path,
                   (struct cave_output){format, is_whole, .is_repair = true, write_data, data});
}
