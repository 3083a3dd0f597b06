#include "options.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include <cave/generate.h>
#include <cave/rules.h>

#include "base/array.h"
#include "cavemark/grenade/catalogue.h"
#include "common/files/guard.h"
#include "common/files/path.h"

enum { USUAL_SECONDS = 10, USUAL_MEGABYTES = 1024, KILOBYTES_A_TURN = 256, MAX_JOBS = 256 };

enum {
    OPTION_BUILD = OPTION_OWN,
    OPTION_RUN,
    OPTION_JSON,
    OPTION_GRADESCOPE,
    OPTION_KEEP,
    OPTION_LIST,
    OPTION_WEIGHTS,
    OPTION_ONLY,
    OPTION_TIMEOUT,
    OPTION_MEMORY,
    OPTION_ALLOW_READ,
    OPTION_NO_SANDBOX
};

static const struct option long_options[] = {
    {"build", required_argument, NULL, OPTION_BUILD},
    {"run", required_argument, NULL, OPTION_RUN},
    {"output", required_argument, NULL, 'o'},
    {"json", no_argument, NULL, OPTION_JSON},
    {"gradescope", required_argument, NULL, OPTION_GRADESCOPE},
    {"keep", required_argument, NULL, OPTION_KEEP},
    {"list", no_argument, NULL, OPTION_LIST},
    {"weights", required_argument, NULL, OPTION_WEIGHTS},
    {"only", required_argument, NULL, OPTION_ONLY},
    {"jobs", required_argument, NULL, 'j'},
    {"timeout", required_argument, NULL, OPTION_TIMEOUT},
    {"memory", required_argument, NULL, OPTION_MEMORY},
    {"allow-read", required_argument, NULL, OPTION_ALLOW_READ},
    {"no-sandbox", no_argument, NULL, OPTION_NO_SANDBOX},
    CLI_OPTIONS,
};

static const struct program cavemark = {
    "cavemark",
    "Usage: cavemark --run COMMAND [OPTION]... [FOLDER]...\n"
    "Mark the program in each FOLDER (or this one) against the grenade assignment.\n"
    "Each is confined to a copy of its folder, away from your files and the network.\n"
    "      --build COMMAND    run once in a copy of the folder, by sh\n"
    "      --run COMMAND      start one game there\n"
    "  -o, --output FILE      also write or update a CSV, with a row for each folder\n"
    "      --json             print one object a line, in place of text\n"
    "      --gradescope FILE  also write results.json, for one folder\n"
    "      --keep DIR         save each failed test's game, and a script to replay it\n"
    "      --list             show the tests and their points, and mark nothing\n"
    "      --weights FILE     set the points: a test's name and a number a line\n"
    "      --only NAMES       mark just these tests, parted by commas\n"
    "  -j, --jobs N           folders to mark at once (one for each core)\n"
    "      --timeout SECONDS  for a turn (10); a build has 6 times as long\n"
    "      --memory MIB       for a program and all that it starts (1024)\n"
    "      --allow-read PATH  let programs read a course's headers or library\n"
    "      --no-sandbox       run them as you: for a container with nothing to lose\n"
    "  -h, --help             show this help; also --version\n"
    "Exit status: 0 for full marks, 1 for less, 2 if something could not be marked.\n"
    "Examples:\n"
    "  cavemark --run ./a.out\n"
    "  cavemark --build 'cc *.c' --run ./a.out -o marks.csv submissions/*/\n"
    "  cavemark --run 'python3 game.py' --only wake,pit --keep failures\n",
    CLI_LETTERS "o:j:",
    long_options,
};

static const struct assignment *const assignments[] = {&grenade_assignment, NULL};

static const struct assignment *assignment_for(enum cave_rules rules)
{
    const char *name = cave_describe_rules(rules)->name;
    for (int i = 0; assignments[i]; i++)
        if (strcmp(assignments[i]->name, name) == 0)
            return assignments[i];
    cli_usage_error("the %s game reads no file, so its caves cannot be set and it cannot be marked",
                    name);
}

static test_set parse_names(const struct assignment *assignment, const char *names)
{
    static const char gaps[] = ", \t\n";
    test_set chosen = 0;
    for (size_t length; *(names += strspn(names, gaps)); names += length) {
        const int test = find_test(assignment, names, length = strcspn(names, gaps));
        if (test < 0)
            cli_usage_error("no test is called '%.*s'; --list shows them", (int)length, names);
        chosen |= only(test);
    }
    if (!chosen)
        cli_usage_error("--only needs the name of a test");
    return chosen;
}

static int parse_positive(const char *option, const char *text)
{
    const int number = cli_number(option, text);
    if (number == 0)
        cli_usage_error("%s takes 1 or more", option);
    return number;
}

static const char **text_for(struct cavemark_options *options, int option)
{
    switch (option) {
    case OPTION_BUILD:
        return &options->build;
    case OPTION_RUN:
        return &options->run;
    case OPTION_GRADESCOPE:
        return &options->gradescope;
    case OPTION_KEEP:
        return &options->keep;
    case OPTION_WEIGHTS:
        return &options->weights;
    default:
        return &options->output;
    }
}

static void take_option(struct cavemark_options *options, int option)
{
    switch (option) {
    case OPTION_JSON:
        options->json = true;
        break;
    case OPTION_LIST:
        options->lists = true;
        break;
    case OPTION_NO_SANDBOX:
        options->is_unconfined = true;
        break;
    case OPTION_ALLOW_READ:
        list_add(&options->allowed, strdup(optarg), 0);
        break;
    case 'j':
        options->jobs = min_int(parse_positive("--jobs", optarg), MAX_JOBS);
        break;
    case OPTION_TIMEOUT:
        options->limits.seconds = parse_positive("--timeout", optarg);
        break;
    case OPTION_MEMORY:
        options->limits.megabytes = parse_positive("--memory", optarg);
        break;
    default:
        *text_for(options, option) = optarg;
    }
}

/* Neither path need exist yet, and a Mac takes names that differ only in case as one. */
static bool is_same_place(const char *path, const char *other)
{
    char *one = path_target(path), *two = path_target(other);
    const bool is_same = strcasecmp(one, two) == 0;
    free(one);
    free(two);
    return is_same;
}

static void refuse_conflicts(const struct cavemark_options *options)
{
    const int on_standard_output = options->json +
                                   (options->output && is_standard_output(options->output)) +
                                   (options->gradescope && is_standard_output(options->gradescope));
    if (!options->lists && (!options->run || !*options->run))
        cli_usage_error("--run must say how to start a game, as in --run ./a.out");
    if (options->gradescope && options->folder_count > 1)
        cli_usage_error("--gradescope is for one folder at a time");
    if (options->keep && !*options->keep)
        cli_usage_error("--keep needs a folder");
    if (on_standard_output > 1)
        cli_usage_error("only one kind of result can go to standard output");
    if (options->output && options->gradescope &&
        is_same_place(options->output, options->gradescope))
        cli_usage_error("-o and --gradescope need a file each");
}

struct cavemark_options parse_options(int argc, char *argv[])
{
    static const char *const here[] = {"."};
    struct cavemark_options options = {
        .jobs = max_int((int)sysconf(_SC_NPROCESSORS_ONLN), 1),
        .limits = {USUAL_SECONDS, KILOBYTES_A_TURN, USUAL_MEGABYTES, NULL}};
    enum cave_rules rules = cave_usual_recipe().rules;
    struct list names = {0}; /* of --only, which only the rules give a meaning */
    cli_start(&cavemark);
    for (int option; (option = cli_next_option(argc, argv, &rules)) != -1;)
        if (option == OPTION_ONLY)
            list_add(&names, strdup(optarg), 0);
        else
            take_option(&options, option);
    options.assignment = assignment_for(rules);
    options.chosen = names.count ? 0 : only(options.assignment->count) - 1;
    for (int i = 0; i < names.count; i++)
        options.chosen |= parse_names(options.assignment, names.items[i]);
    list_free(&names);
    options.folders = optind < argc ? (const char *const *)argv + optind : here;
    options.folder_count = max_int(argc - optind, 1);
    refuse_conflicts(&options);
    return options;
}
