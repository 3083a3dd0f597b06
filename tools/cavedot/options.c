#include "options.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "cavedot/render/graphviz.h"
#include "check/codes.h"
#include "common/cli/cli.h"
#include "common/files/input.h"

enum {
    OPTION_VIEW = OPTION_OWN,
    OPTION_PAPER,
    OPTION_TITLE,
    OPTION_SECTION,
    OPTION_AFTER,
    OPTION_LANDSCAPE,
    OPTION_BARE,
    OPTION_ALLOW
};

static const char help[] =
    "Usage: cavedot [OPTION]... [FILE or SET]...\n"
    "Draw caves as answer keys, handouts or quizzes. FILE is caves.dat unless given;\n"
    "- is standard input. Several files, or a set's folder, make one PDF.\n"
    "  -o, --output FILE    write here, in the format that its ending names\n"
    "  -O                   write FILE.FORMAT beside each FILE, or in SET/_VIEW\n"
    "  -T, --format NAME    pdf, svg, png or most others of Graphviz's (dot)\n"
    "      --view VIEW      key, proof, handout, quiz, or the quiz's answers (key)\n"
    "      --after MOVES    set the quiz after these, such as 'm 1, m 3'\n"
    "      --section NAME   draw only that section of a set\n"
    "      --paper SIZE     a4, letter, a3 or fit (a4; fit if type would be tiny)\n"
    "      --landscape      turn the paper\n"
    "      --bare           only the map, for slides\n"
    "      --title TEXT     the heading (the student, or the file's path)\n"
    "      --allow CODES    mark no such faults, as one-way,self-loop\n"
    "      --read-as NAME   dat, edges, dot or graph6 (as each FILE's ending says)\n"
    "  -K, --layout ENGINE  let neato, sfdp, dot or another engine place the chambers\n"
    "  -r, --rules RULES    grenade, arrow or classic (a set's own, or grenade)\n"
    "  -h, --help           and --version\n"
    "Examples:\n"
    "  cavedot -o key.pdf\n"
    "  cavedot class --view proof --paper letter -o keys.pdf\n"
    "  cavedot class --view quiz --section Monday -o exam.pdf\n";

static const struct option long_options[] = {
    {"output", required_argument, NULL, 'o'},
    {"format", required_argument, NULL, 'T'},
    {"layout", required_argument, NULL, 'K'},
    {"view", required_argument, NULL, OPTION_VIEW},
    {"paper", required_argument, NULL, OPTION_PAPER},
    {"title", required_argument, NULL, OPTION_TITLE},
    {"section", required_argument, NULL, OPTION_SECTION},
    {"after", required_argument, NULL, OPTION_AFTER},
    {"landscape", no_argument, NULL, OPTION_LANDSCAPE},
    {"bare", no_argument, NULL, OPTION_BARE},
    {"allow", required_argument, NULL, OPTION_ALLOW},
    {"read-as", required_argument, NULL, OPTION_READ_AS},
    CLI_OPTIONS,
};

static const struct program cavedot = {"cavedot", help, CLI_LETTERS "o:OT:K:", long_options};

static const struct view *view_named(const char *name)
{
    const char *names[VIEW_COUNT];
    for (int i = 0; i < VIEW_COUNT; i++)
        names[i] = views[i].name;
    return &views[cli_choice("--view", name, names, VIEW_COUNT)];
}

static void take_page_option(struct cavedot_options *options, int option)
{
    static const char *const papers[] = {
        [PAPER_A4] = "a4", [PAPER_LETTER] = "letter", [PAPER_A3] = "a3", [PAPER_FIT] = "fit"};
    if (option == OPTION_VIEW)
        options->view = view_named(optarg);
    if (option == OPTION_PAPER)
        options->setup.paper = (enum paper)cli_choice("--paper", optarg, papers, COUNT_OF(papers));
    options->setup.landscape |= option == OPTION_LANDSCAPE;
    options->setup.bare |= option == OPTION_BARE;
}

static void take_option(struct cavedot_options *options, int option, const char **format)
{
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
    case 'r':
        options->reading.rules = cli_rules(optarg);
        options->has_rules = true;
        break;
    case OPTION_ALLOW:
        options->reading.allowed |= allowed_codes(optarg);
        break;
    case OPTION_READ_AS:
        input_read_as(optarg);
        break;
    case OPTION_SECTION:
        options->section = optarg;
        break;
    case OPTION_AFTER:
        options->after = optarg;
        break;
    case OPTION_TITLE:
        options->title = optarg;
        break;
    default:
        take_page_option(options, option);
    }
}

static void refuse_conflicts(const struct cavedot_options *options)
{
    if (options->beside_input && options->output)
        cli_usage_error("-o and -O cannot be used together");
    if (options->after && !options->view->shows_only_seen)
        cli_usage_error("--after goes with --view quiz or answers");
    if (options->view->is_list && options->beside_input)
        cli_usage_error("the answers are one list, so use -o FILE in place of -O");
    if (options->view->is_list && options->setup.bare)
        cli_usage_error("--bare leaves only the map, and the answers have none");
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

/* Returns what follows the last dot of the file's name, or "dot" if nothing does, as with a
 * device. */
static const char *format_by_ending(const char *path)
{
    const char *ending = path ? strrchr(path, '.') : NULL;
    return ending && ending[1] && !strchr(ending, '/') ? ending + 1 : "dot";
}

static void set_format(struct cavedot_options *options, const char *name)
{
    for (size_t i = 0; name[i] && i < sizeof options->format - 1; i++)
        options->format[i] = ascii_lower(name[i]);
    if (!graphviz_has(PLUGIN_FORMAT, options->format, strcspn(options->format, ":")))
        refuse_plugin(PLUGIN_FORMAT, name);
    options->setup.has_pages =
        strcmp(options->format, "pdf") == 0 || strncmp(options->format, "pdf:cairo", 9) == 0;
    options->setup.in_pixels =
        format_is_among(options->format, " bmp gif jpe jpeg jpg png tif tiff wbmp webp ");
}

struct cavedot_options read_options(int argc, char *argv[])
{
    static const char *const usual_files[] = {USUAL_CAVE_FILE};
    cli_start(&cavedot);
    struct cavedot_options options = {.view = views,
                                      .reading.flags = READ_REPAIR_STATUSES,
                                      .files = usual_files,
                                      .file_count = 1};
    const char *format = NULL;
    for (int option; (option = cli_next_option(argc, argv, NULL)) != -1;)
        take_option(&options, option, &format);
    if (optind < argc) {
        options.files = (const char *const *)argv + optind;
        options.file_count = argc - optind;
    }
    refuse_conflicts(&options);

    graphviz_start();
    set_format(&options, format ? format : format_by_ending(options.output));
    if (options.engine && !graphviz_has(PLUGIN_ENGINE, options.engine, strlen(options.engine)))
        refuse_plugin(PLUGIN_ENGINE, options.engine);
    return options;
}
