#include "common/files/input.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "check/codes.h"
#include "check/read.h"
#include "common/cli/cli.h"
#include "common/cli/front_end.h"
#include "common/files/dot_file.h"

static enum format chosen_format = FORMAT_COUNT;

static uint64_t parse_code(const char *text)
{
    const char *name;
    enum cave_code code = 0;
    while ((name = cave_code_name(code)) != NULL && strcasecmp(name, text) != 0)
        code++;
    if (!name)
        cli_usage_error("--allow takes the codes shown in [brackets], such as one-way, not '%s'",
                        text);
    if (gravity_of(code) > STILL_PLAYABLE)
        cli_usage_error("%s cannot be allowed, since it leaves no game to play", name);
    return CAVE_CODE_BIT(code);
}

uint64_t allowed_codes(const char *list)
{
    char *copy = cli_need(strdup(list)), *rest;
    uint64_t codes = 0;
    for (char *text = strtok_r(copy, ", ", &rest); text; text = strtok_r(NULL, ", ", &rest))
        codes |= parse_code(text);
    free(copy);
    return codes ? codes : parse_code(list);
}

FILE *input_open(const char *path, enum input_type type)
{
    guard_input(path, type);
    FILE *in = is_standard_stream(path) ? stdin : fopen(path, "r");
    if (!in)
        cli_failure(path, CAVE_IO_ERROR);
    return in;
}

void input_close(FILE *in)
{
    if (in != stdin)
        fclose(in);
}

void input_read_as(const char *name)
{
    chosen_format = (enum format)cli_choice("--read-as", name, format_names, READ_FORMATS);
}

enum format input_format(const char *path)
{
    const enum format format = chosen_format < FORMAT_JSON ? chosen_format : format_of_path(path);
    return format < FORMAT_JSON ? format : FORMAT_DAT;
}

static const struct sketch_reader *const readers[READ_FORMATS] = {
    [FORMAT_EDGES] = &edges_reader, [FORMAT_DOT] = &dot_reader, [FORMAT_GRAPH6] = &graph6_reader};

static enum cave_status read_as(enum format format, FILE *in,
                                const struct cave_read_options *options,
                                struct cave_report **report)
{
    return readers[format] ? read_sketch(readers[format], in, options, this_front_end(), report)
                           : read_cave(in, options, this_front_end(), report);
}

struct cave_report *input_read_cave(const char *path, const struct cave_read_options *options)
{
    const enum format format = input_format(path);
    if (readers[format] && !readers[format]->read) {
        cli_remark("%s: reading DOT takes Graphviz, and this was built without it", path);
        return NULL;
    }
    FILE *in = input_open(path, cave_input_type(path));
    if (!in)
        return NULL;
    struct cave_report *report;
    const enum cave_status status = read_as(format, in, options, &report);
    if (status != CAVE_OK)
        cli_failure(path, status);
    else if (report->skipped_lines > 0)
        guard_input(path, INPUT_COMMENTED);
    input_close(in);
    return report;
}

struct cave_report *read_cave_text(const char *text, enum format format,
                                   const struct cave_read_options *options)
{
    struct cave_report *report;
    FILE *in = cli_need(fmemopen((char *)text, strlen(text), "r"));
    read_as(format, in, options, &report);
    fclose(in);
    return report;
}
