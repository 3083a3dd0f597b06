#include "options.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "common/cli.h"
#include "common/input.h"
#include "graphviz.h"

enum { OPTION_VIEW = OPTION_OWN, OPTION_PAPER, OPTION_TITLE };

static const char help[] =
    "Usage: cavedot [OPTION]... [FILE]...\n"
    "Draw a cave as an answer key or a handout. FILE is caves.dat unless given;\n"
    "- is standard input. A faulty cave is drawn with its faults marked.\n"
    "\n"
    "  -o, --output FILE    write here, in the format that its ending names\n"
    "  -O                   write FILE.FORMAT beside each FILE\n"
    "  -T, --format NAME    pdf, svg, png or most others of Graphviz's (dot)\n"
    "      --view VIEW      key, or handout to show no hazard and no route (key)\n"
    "      --paper SIZE     a4, letter, a3 or fit (a4; fit if names would be tiny)\n"
    "      --title TEXT     the heading (the file's path)\n"
    "  -K, --layout ENGINE  let neato, sfdp, dot or another engine place the chambers\n"
    "  -r, --rules RULES    grenade or arrow (grenade)\n"
    "  -h, --help           show this help\n"
    "      --version        show the version\n"
    "\n"
    "Examples:\n"
    "  cavedot -o key.pdf\n"
    "  cavedot --view handout --title 'Lab 3' --paper letter -o map.pdf\n"
    "  cavedot -O -T pdf class/*/caves.dat\n";

static const struct option long_options[] = {
    {"output", required_argument, NULL, 'o'},
    {"format", required_argument, NULL, 'T'},
    {"layout", required_argument, NULL, 'K'},
    {"view", required_argument, NULL, OPTION_VIEW},
    {"paper", required_argument, NULL, OPTION_PAPER},
    {"title", required_argument, NULL, OPTION_TITLE},
    CLI_OPTIONS,
};

static const struct program cavedot = {"cavedot", help, CLI_LETTERS "o:OT:K:", long_options};

static void take_option(struct options *options, int option, const char **format)
{
    static const char *const views[] = {[VIEW_KEY] = "key", [VIEW_HANDOUT] = "handout"};
    static const char *const papers[] = {
        [PAPER_A4] = "a4", [PAPER_LETTER] = "letter", [PAPER_A3] = "a3", [PAPER_FIT] = "fit"};
    switch (option) {
    case 'o':
        options->output = optarg;
        break;
    case 'O':
        options->beside_input = true;
        break;
    case 'T':
        *format = optarg;
        break;
    case 'K':
        options->engine = optarg;
        break;
    case OPTION_VIEW:
        options->view = (enum view)cli_choice("--view", optarg, views, COUNT_OF(views));
        break;
    case OPTION_PAPER:
        options->paper = (enum paper)cli_choice("--paper", optarg, papers, COUNT_OF(papers));
        break;
    default:
        options->title = optarg;
    }
}

static void check_files(const struct options *options)
{
    if (options->beside_input && options->output)
        cli_usage_error("-o and -O cannot be used together");
    if (options->file_count > 1 && !options->beside_input)
        cli_usage_error("several files need -O, which writes a picture beside each");
    for (int i = 0; options->beside_input && i < options->file_count; i++)
        if (is_standard_stream(options->files[i]))
            cli_usage_error("-O cannot write beside standard input");
}

static _Noreturn void refuse_plugin(enum plugin_kind kind, const char *name)
{
    char *known = graphviz_list(kind);
    cli_remark("unknown %s '%s': use %s", kind == PLUGIN_FORMAT ? "format" : "layout", name, known);
    free(known);
    exit(EXIT_TROUBLE);
}

/* What follows the last dot of the file's name, or DOT if nothing does, as with a device. */
static const char *format_by_ending(const char *path)
{
    const char *ending = path ? strrchr(path, '.') : NULL;
    return ending && ending[1] && !strchr(ending, '/') ? ending + 1 : "dot";
}

static void set_format(struct options *options, const char *name)
{
    for (size_t i = 0; name[i] && i < sizeof options->format - 1; i++)
        options->format[i] = ascii_lower(name[i]);
    if (!graphviz_has(PLUGIN_FORMAT, options->format, strcspn(options->format, ":")))
        refuse_plugin(PLUGIN_FORMAT, name);
}

struct options read_options(int argc, char *argv[])
{
    static const char *const usual_files[] = {USUAL_CAVE_FILE};
    cli_start(&cavedot);
    struct options options = {.files = usual_files, .file_count = 1};
    const char *format = NULL;
    for (int option; (option = cli_next_option(argc, argv, &options.rules)) != -1;)
        take_option(&options, option, &format);
    if (optind < argc) {
        options.files = (const char *const *)argv + optind;
        options.file_count = argc - optind;
    }
    check_files(&options);

    graphviz_start();
    set_format(&options, format ? format : format_by_ending(options.output));
    if (options.engine && !graphviz_has(PLUGIN_ENGINE, options.engine, strlen(options.engine)))
        refuse_plugin(PLUGIN_ENGINE, options.engine);
    return options;
}
