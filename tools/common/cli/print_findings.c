#include "common/cli/print_findings.h"

#include "base/text.h"
#include "common/cli/cli.h"
#include "common/cli/progress.h"
#include "common/cli/unicode.h"

enum { TAB_STOP = 8 };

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
