#include "common/input.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/text.h"
#include "check/codes.h"
#include "check/read.h"
#include "common/cli.h"
#include "common/dot_file.h"
#include "common/progress.h"
#include "common/unicode.h"

enum { TAB_STOP = 8 };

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

FILE *input_open(const char *path, enum file_kind kind)
{
    guard_input(path, kind);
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

struct cave_report *input_read_cave(const char *path, const struct cave_read_options *options)
{
    static const struct sketch_reader *const readers[READ_FORMATS] = {
        [FORMAT_EDGES] = &edges_reader,
        [FORMAT_DOT] = &dot_reader,
        [FORMAT_GRAPH6] = &graph6_reader};
    const struct sketch_reader *reader = readers[input_format(path)];
    if (reader && !reader->read) {
        cli_remark("%s: reading DOT takes Graphviz, and this was built without it", path);
        return NULL;
    }
    FILE *in = input_open(path, input_kind(path));
    if (!in)
        return NULL;
    struct cave_report *report;
    const enum cave_status status = reader
                                        ? read_sketch(reader, in, options, name_appearance, &report)
                                        : read_cave(in, options, name_appearance, &report);
    if (status != CAVE_OK)
        cli_failure(path, status);
    input_close(in);
    return report;
}

struct palette {
    const char *place, *severity[2], *caret, *plain;
};

static const struct palette coloured = {
    "\033[1m", {"\033[1;31m", "\033[1;35m"}, "\033[32m", "\033[0m"};
static const struct palette colourless = {"", {"", ""}, "", ""};

/* Prints the character at *text, which is `cells` from the margin, steps past it, and returns the
 * cells that it took. Tabs become spaces, so that the caret does not depend on the terminal. */
static int print_character(FILE *out, const char **text, int cells)
{
    const char *start = *text;
    const struct character character = first_character(start);
    *text += character.bytes;
    if (*start == '\t')
        return fprintf(out, "%*s", TAB_STOP - cells % TAB_STOP, "");
    if (character.code < 0 || text_control_at(start)) {
        int width = 0;
        while (start < *text)
            width += fprintf(out, "\\x%02x", (unsigned char)*start++);
        return width;
    }
    fwrite(start, 1, (size_t)character.bytes, out);
    return character.cells;
}

static void print_excerpt(FILE *out, const struct cave_finding *finding,
                          const struct palette *palette)
{
    const int margin = fprintf(out, "%5d ", finding->line);
    fputs("| ", out);
    int cells = 0, indent = 0;
    const char *next = finding->source;
    for (int column = 1; *next; column++) {
        cells += print_character(out, &next, cells);
        if (column < finding->column)
            indent = cells;
    }
    fprintf(out, "\n%*s| %*s%s^ %s%s\n", margin, "", indent, "", palette->caret, finding->hint,
            palette->plain);
}

void print_place(FILE *out, const char *path, const struct cave_finding *finding)
{
    cli_print_escaped(out, "%s:", path);
    if (finding->line)
        fprintf(out, "%d:%d:", finding->line, finding->column);
}

static void print_finding(FILE *out, const char *path, const struct cave_finding *finding,
                          const struct palette *palette)
{
    fputs(palette->place, out);
    print_place(out, path, finding);
    fprintf(out, " %s%s:%s %s [%s]\n", palette->severity[finding->severity],
            finding->severity == CAVE_ERROR ? "error" : "warning", palette->plain, finding->message,
            cave_code_name(finding->code));
    if (finding->source)
        print_excerpt(out, finding, palette);
    else
        fprintf(out, "      = %s%s%s\n", palette->caret, finding->hint, palette->plain);
}

void print_findings(FILE *out, const char *path, const struct cave_report *report)
{
    const struct palette *palette = cli_wants_colour(out) ? &coloured : &colourless;
    progress_erase();
    for (int i = 0; i < report->listed; i++)
        print_finding(out, path, &report->findings[i], palette);
    const int left_out = report->errors + report->warnings - report->listed;
    if (left_out > 0) {
        cli_print_escaped(out, "%s: %d more %s left out", path, left_out,
                          plural(left_out, "finding", "findings"));
        fputc('\n', out);
    }
}
