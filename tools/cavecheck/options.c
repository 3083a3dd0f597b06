#include "options.h"

#include "common/cli.h"
#include "common/input.h"

enum {
    OPTION_STRICT = OPTION_OWN,
    OPTION_ALLOW,
    OPTION_FIX,
    OPTION_GRADE,
    OPTION_KEY,
    OPTION_JSON
};

static const struct option long_options[] = {
    {"strict", no_argument, NULL, OPTION_STRICT},
    {"allow", required_argument, NULL, OPTION_ALLOW},
    {"fix", no_argument, NULL, OPTION_FIX},
    {"grade", no_argument, NULL, OPTION_GRADE},
    {"key", no_argument, NULL, OPTION_KEY},
    {"json", no_argument, NULL, OPTION_JSON},
    {"output", required_argument, NULL, 'o'},
    {"quiet", no_argument, NULL, 'q'},
    CLI_OPTIONS,
};

static const struct program cavecheck = {
    "cavecheck",
    "Usage: cavecheck [OPTION]... [FILE]...\n"
    "Explain every fault in Hunt the Wumpus caves. With no FILE, check caves.dat.\n"
    "  -r, --rules NAME    grenade (the default) or arrow\n"
    "      --strict        fail on warnings too, and on anything but the plain form\n"
    "      --allow CODES   accept playable faults, such as one-way,self-loop\n"
    "      --fix           write the plain form with every certain repair\n"
    "  -o, --output FILE   where --fix writes, which may be the input\n"
    "      --grade         add the grade, the odds and the shortest route\n"
    "      --key           add the route, and the reasoning step by step\n"
    "      --json          one object a line for each file\n"
    "  -q, --quiet         give only the exit status\n"
    "  -h, --help          and --version\n"
    "Exit status: 0 if all are valid, 1 if one is not, 2 if one could not be read.\n"
    "Examples:\n"
    "  cavecheck --grade class/*/caves.dat\n"
    "  cavecheck --fix draft.csv -o caves.dat\n"
    "  cavegen -d medium | cavecheck --key -\n",
    CLI_LETTERS "o:q",
    long_options,
};

static void refuse_conflicts(const struct options *options)
{
    if (options->output && !options->fix)
        cli_usage_error("-o goes with --fix; findings go to standard output");
    if (options->fix && options->file_count > 1)
        cli_usage_error("--fix takes one file at a time");
    if (options->fix && (options->grade || options->key || options->json))
        cli_usage_error("--fix writes a cave, so --grade, --key and --json cannot go with it");
    if (options->key && options->json)
        cli_usage_error("--key is text, so --json cannot go with it; --grade --json has the route");
}

struct options parse_options(int argc, char *argv[])
{
    static const char *const usual_files[] = {USUAL_CAVE_FILE};
    struct options options = {.files = usual_files, .file_count = 1};
    cli_start(&cavecheck);
    for (int option; (option = cli_next_option(argc, argv, &options.reading.rules)) != -1;) {
        options.strict |= option == OPTION_STRICT;
        options.fix |= option == OPTION_FIX;
        options.grade |= option == OPTION_GRADE;
        options.key |= option == OPTION_KEY;
        options.json |= option == OPTION_JSON;
        options.quiet |= option == 'q';
        if (option == OPTION_ALLOW)
            options.reading.allowed |= allowed_codes(optarg);
        if (option == 'o')
            options.output = optarg;
    }
    if (optind < argc) {
        options.files = (const char *const *)argv + optind;
        options.file_count = argc - optind;
    }
    refuse_conflicts(&options);
    options.reading.flags = options.fix ? CAVE_READ_REPAIR : options.strict ? CAVE_READ_STRICT : 0;
    if (options.quiet)
        cli_be_quiet();
    return options;
}
