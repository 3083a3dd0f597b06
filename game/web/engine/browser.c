/* What the programs' shared code gets from a system, and here gets from a browser. */
#include <string.h>

#include <cave/file.h>

#include "class/cave_output.h"
#include "common/cli/print_findings.h"
#include "common/cli/progress.h"
#include "common/cli/unicode.h"

/* The browser has Unicode's tables, which would double the size of the page. */
__attribute__((import_module("browser"), import_name("appearance"))) void
ask_for_appearance(const char *name, size_t length, char *room, size_t size);

const char *name_appearance(const char *name, struct appearance *room)
{
    ask_for_appearance(name, strlen(name), room->text, sizeof room->text);
    return room->text;
}

/* There are no files to write: a cave is always the job's answer. */
enum exit_status output_cave(const char *path, const struct cave *cave)
{
    (void)path;
    return cave_write(cave, stdout) == CAVE_OK ? EXIT_DONE : EXIT_TROUBLE;
}

void guard_input(const char *path, enum input_type type)
{
    (void)path;
    (void)type;
}

/* A message has room for one error. The editor shows them all. */
void print_findings(FILE *out, const char *path, const struct cave_report *report)
{
    const struct cave_finding *finding = report->findings, *end = finding + report->listed;
    while (finding < end && finding->severity != CAVE_ERROR)
        finding++;
    if (finding == end)
        return;
    cli_print_escaped(out, finding->line ? "%s, line %d" : "%s", path, finding->line);
    fprintf(out, ": %s\n", finding->message);
}

/* There is no terminal to show progress on. The page shows that a job is running. */
void progress_begin(const char *activity, int total)
{
    (void)activity;
    (void)total;
}

void progress_erase(void)
{
}

void progress_end(void)
{
}

void progress_forbid(void)
{
}
