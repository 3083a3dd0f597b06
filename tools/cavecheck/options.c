#include "options.h"

#include "check/codes.h"
#include "common/cli/cli.h"
#include "common/cli/progress.h"
#include "common/files/input.h"
#include "rules/rule_set.h"

enum {
    OPTION_STRICT = OPTION_OWN,
    OPTION_ALLOW,
    OPTION_FIX,
    OPTION_GRADE,
    OPTION_KEY,
    OPTION_JSON,
    OPTION_MAP,
    OPTION_WRITE_AS
};

static const struct option long_options[] = {
    {"strict", no_argument, NULL, OPTION_STRICT},
    {"allow", required_argument, NULL, OPTION_ALLOW},
    {"fix", no_argument, NULL, OPTION_FIX},
    {"grade", no_argument, NULL, OPTION_GRADE},
    {"key", no_argument, NULL, OPTION_KEY},
    {"json", no_argument, NULL, OPTION_JSON},
    {"map", no_argument, NULL, OPTION_MAP},
    {"shape", required_argument, NULL, OPTION_SHAPE},
    {"read-as", required_argument, NULL, OPTION_READ_AS},
    {"write-as", required_argument, NULL, OPTION_WRITE_AS},
    {"output", required_argument, NULL, 'o'},
    {"quiet", no_argument, NULL, 'q'},
    CLI_OPTIONS,
};

static const struct program cavecheck = {
    "cavecheck",
    "Usage: cavecheck [OPTION]... [FILE]...\n"
    "Explain every fault in Hunt the Wumpus caves. With no FILE, check caves.dat.\n"
    "  -r, --rules NAME    grenade (the default), arrow or classic\n"
    "      --strict        fail on warnings too, and on anything but the plain form\n"
    "      --allow CODES   accept playable faults, such as one-way,self-loop\n"
    "      --map           judge only the passages\n"
    "      --shape ring    also check the arrow assignment's ring and pairing\n"
    "      --read-as NAME  dat, edges, dot or graph6 (as each FILE's ending says)\n"
    "      --write-as NAME write the cave in one of those, or as json\n"
    "      --fix           write the plain form with every certain repair\n"
    "  -o, --output FILE   where those two write; --fix may replace its input\n"
    "      --grade         add the grade, the odds and the shortest route\n"
    "      --key           add the route, and the reasoning step by step\n"
    "      --json          one object a line for each file\n"
    "  -q, --quiet         give only the exit status\n"
    "  -h, --help          and --version\n"
    "Exit status: 0 if all are valid, 1 if one is not, 2 if one could not be read.\n"
    "Examples:\n"
    "  cavecheck --grade class/*/caves.dat\n"
    "  cavecheck --fix draft.csv -o caves.dat\n"
    "  cavecheck campus.edges --write-as dot -o campus.gv\n",
    CLI_LETTERS "o:q",
    long_options,
};

static void refuse_conflicts(const struct cavecheck_options *options)
{
    const char *writer = options->fix ? "--fix" : options->converts ? "--write-as" : NULL;
    if (options->output && !writer)
        cli_usage_error("-o goes with --fix or --write-as; findings go to standard output");
    if (writer && options->file_count > 1)
        cli_usage_error("%s takes one file at a time", writer);
    if (writer && (options->grade || options->key || options->json))
        cli_usage_error("%s writes a cave, so --grade, --key and --json cannot go with it", writer);
    if (options->key && options->json)
        cli_usage_error("--key is text, so --json cannot go with it; --grade --json has the route");
    if (options->map && (options->grade || options->key))
        cli_usage_error("--map ignores the hazards, so --grade and --key cannot go with it");
}

static void take_option(struct cavecheck_options *options, int option)
{
    static const char *const shapes[] = {"ring"};
    options->strict |= option == OPTION_STRICT;
    options->fix |= option == OPTION_FIX;
    options->converts |= option == OPTION_WRITE_AS;
    options->grade |= option == OPTION_GRADE;
    options->key |= option == OPTION_KEY;
    options->json |= option == OPTION_JSON;
    options->map |= option == OPTION_MAP;
    options->quiet |= option == 'q';
    if (option == OPTION_SHAPE)
        options->ring = cli_choice("--shape", optarg, shapes, 1) == 0;
    if (option == OPTION_ALLOW)
        options->reading.allowed |= allowed_codes(optarg);
    if (option == OPTION_READ_AS)
        input_read_as(optarg);
    if (option == OPTION_WRITE_AS)
        options->format = (enum format)cli_choice("--write-as", optarg, format_names, FORMAT_COUNT);
    if (option == 'o')
        options->output = optarg;
}

/* The first rule set whose own map is a ring. */
static enum cave_rules rules_of_rings(void)
{
    enum cave_rules rules = 0;
    while (rule_set_of(rules)->usual_shape != CAVE_SHAPE_RING)
        rules++;
    return rules;
}

/* Chooses the reader's flags, and the faults that it allows. --write-as writes an unfinished cave
 * as far as it goes, so what the cave lacks is then no fault. */
static void choose_reading(struct cavecheck_options *options)
{
    struct cave_read_options *reading = &options->reading;
    reading->flags = options->fix        ? CAVE_READ_REPAIR
                     : options->converts ? READ_UNFINISHED
                     : options->strict   ? CAVE_READ_STRICT
                                         : 0;
    reading->flags |= (options->map ? CAVE_READ_MAP : 0U) | (options->ring ? READ_RING : 0U);
    if (options->converts)
        reading->allowed |= CAVE_CODE_BIT(CAVE_CODE_NO_STATUS);
    if (options->map)
        reading->allowed |= CAVE_CODE_BIT(CAVE_CODE_NO_COUNT) | CAVE_CODE_BIT(CAVE_CODE_BAD_NAME) |
                            CAVE_CODE_BIT(CAVE_CODE_DUPLICATE_NAME);
}

struct cavecheck_options parse_options(int argc, char *argv[])
{
    static const char *const usual_files[] = {USUAL_CAVE_FILE};
    struct cavecheck_options options = {.files = usual_files, .file_count = 1};
    bool has_rules = false;
    cli_start(&cavecheck);
    for (int option; (option = cli_next_option(argc, argv, NULL)) != -1;) {
        has_rules |= option == 'r';
        if (option == 'r')
            options.reading.rules = cli_rules(optarg);
        take_option(&options, option);
    }
    if (optind < argc) {
        options.files = (const char *const *)argv + optind;
        options.file_count = argc - optind;
    }
    refuse_conflicts(&options);
    options.converts |= options.fix && options.map;
    if (options.ring && !has_rules)
        options.reading.rules = rules_of_rings();
    choose_reading(&options);
    if (options.quiet) {
        cli_be_quiet(true);
        progress_forbid();
    }
    return options;
}
