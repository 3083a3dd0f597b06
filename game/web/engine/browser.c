/* What the programs' shared code gets from a system, and here gets from a browser. */
#include <string.h>

#include <cave/file.h>

#include "jobs.h"

/* The browser has Unicode's tables, which would double the size of the page. */
__attribute__((import_module("browser"), import_name("appearance"))) void
ask_for_appearance(const char *name, size_t length, char *room, size_t size);

static const char *name_appearance(const char *name, struct appearance *room)
{
    ask_for_appearance(name, strlen(name), room->text, sizeof room->text);
    return room->text;
}

static struct front_end page = {
    name_appearance,
    {
        [CURE_FINISH_PASSAGES] = "let “Finish” finish the cave",
        [CURE_FILL_SKETCH] = "“Finish” places them",
        [CURE_FILL_MAP] = "“Finish” places a hunter and hazards in it",
        [CURE_NAME_CHAMBERS] = "“Finish” gives names to chambers that have only numbers",
        [CURE_SEE_FINDINGS] = "the editor explains",
        [CURE_CHECK_FORMAT] = "check that “Read as” names its format",
        [CURE_READ_AS_EDGES] = "under “Read as”, choose “sketch”",
    },
};

const struct front_end *this_front_end(void)
{
    return &page;
}

void tell_formats_by_ending(void)
{
    page.cures[CURE_CHECK_FORMAT] = "check that the ending of its name is that of its format";
    page.cures[CURE_READ_AS_EDGES] = "give its name the ending .edges";
    page.cures[CURE_READ_AS_DOT] = "give its name the ending .dot";
    page.cures[CURE_READ_AS_GRAPH6] = "give its name the ending .g6";
}

void guard_input(const char *path, enum input_type type)
{
    (void)path;
    (void)type;
}

/* Prints only the first error and its cure, for which a notice has room. The editor shows all. */
void print_findings(FILE *out, const char *path, const struct cave_report *report)
{
    const struct cave_finding *finding = report->findings, *end = finding + report->listed;
    while (finding < end && finding->severity != CAVE_ERROR)
        finding++;
    if (finding == end)
        return;
    cli_print_escaped(out, finding->line ? "%s, line %d" : "%s", path, finding->line);
    fprintf(out, ": %s\n%s\n", finding->message, finding->hint);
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
