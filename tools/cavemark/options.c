#include "options.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include <cave/rules.h>

#include "base/array.h"
#include "base/text.h"
#include "cavemark/arrow/catalogue.h"
#include "cavemark/grenade/catalogue.h"
#include "class/systems/upload.h"
#include "common/files/guard.h"
#include "common/files/path.h"

enum { USUAL_SECONDS = 10, USUAL_MEGABYTES = 1024, KILOBYTES_A_TURN = 256, MAX_JOBS = 256 };

/* getopt's value for a text_option is OPTION_OWN more than that. */
enum {
    OPTION_JSON = OPTION_OWN + TEXT_OPTIONS,
    OPTION_LIST,
    OPTION_ONLY,
    OPTION_STUDENT,
    OPTION_AGAIN,
    OPTION_NO_SANDBOX
};

#define WITH_TEXT(option, name) [option] = {name, required_argument, NULL, OPTION_OWN + (option)}

static const struct option long_options[] = {
    WITH_TEXT(OPTION_BUILD, "build"),
    WITH_TEXT(OPTION_RUN, "run"),
    WITH_TEXT(OPTION_TIMEOUT, "timeout"),
    WITH_TEXT(OPTION_MEMORY, "memory"),
    WITH_TEXT(OPTION_ALLOW_READ, "allow-read"),
    WITH_TEXT(OPTION_COLUMN, "column"),
    WITH_TEXT(OPTION_OUT_OF, "out-of"),
    WITH_TEXT(OPTION_SET, "set"),
    WITH_TEXT(OPTION_ID, "id"),
    WITH_TEXT(OPTION_NAME_COLUMN, "name-column"),
    WITH_TEXT(OPTION_SECTION_COLUMN, "section-column"),
    WITH_TEXT(OPTION_ENCODING, "encoding"),
    WITH_TEXT(OPTION_ROSTER, "roster"),
    WITH_TEXT(OPTION_RESULTS, "results"),
    WITH_TEXT(OPTION_WEIGHTS, "weights"),
    WITH_TEXT(OPTION_OUTPUT, "output"),
    WITH_TEXT(OPTION_GRADESCOPE, "gradescope"),
    WITH_TEXT(OPTION_KEEP, "keep"),
    {"json", no_argument, NULL, OPTION_JSON},
    {"list", no_argument, NULL, OPTION_LIST},
    {"only", required_argument, NULL, OPTION_ONLY},
    {"student", required_argument, NULL, OPTION_STUDENT},
    {"again", no_argument, NULL, OPTION_AGAIN},
    {"jobs", required_argument, NULL, 'j'},
    {"no-sandbox", no_argument, NULL, OPTION_NO_SANDBOX},
    CLI_OPTIONS,
};

static const struct program cavemark = {
    "cavemark",
    "Usage: cavemark [OPTION]... [SUBMISSION]...   Mark programs, in a sandbox.\n"
    "Each is a folder, a source file, an archive, or a learning system's download.\n"
    "      --results DIR    keep marks.csv, upload.csv, feedback.zip and report.html\n"
    "      --roster FILE    the gradebook's export; --id, --encoding as in cavegen\n"
    "      --column TITLE   its column for the marks; --out-of N if it has no maximum\n"
    "      --student ID     whose one submission is; --again marks what has a mark\n"
    "      --set DIR        also play each student's own cave, by its key\n"
    "      --build COMMAND  by sh, in place of what is found; --run COMMAND too\n"
    "      --list           show the tests; --only NAMES marks just some of them\n"
    "      --weights FILE   set the points: a test's name and a number a line\n"
    "  -o, --output FILE    with no --results: write or update a CSV of marks\n"
    "      --keep DIR       with no --results: save each failed game, to replay it\n"
    "      --json           print JSON; --gradescope FILE writes results.json\n"
    "  -j, --jobs N         submissions to mark at once (one for each core)\n"
    "      --timeout S      for a turn (10); --memory MIB for a program (1024)\n"
    "      --allow-read P   let programs read a course's headers or library there\n"
    "      --no-sandbox     run them as you: for a container with nothing to lose\n"
    "  -r, --rules NAME     grenade or arrow (grenade); -h, --help, --version\n"
    "Exit status: 0 for full marks, 1 for less, 2 if something could not be marked.\n"
    "Examples:\n"
    "  cavemark wumpus.c\n"
    "  cavemark submissions.zip --roster grades.csv --column Wumpus --results marks\n"
    "  cavemark late.zip --student dyew --results marks\n",
    CLI_LETTERS "o:j:",
    long_options,
};

const char *option_name(enum text_option option)
{
    return long_options[option].name;
}

static const struct assignment *const assignments[] = {&grenade_assignment, &arrow_assignment,
                                                       NULL};

static const struct assignment *assignment_for(const char *name)
{
    for (int i = 0; assignments[i]; i++)
        if (strcmp(assignments[i]->name, name) == 0)
            return assignments[i];
    cli_usage_error("the %s game is no assignment; cavemark marks grenade and arrow", name);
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

static void allow(struct cavemark_options *options, const char *path)
{
    char *before = options->allowed, *real = path_target(path);
    options->text[OPTION_ALLOW_READ] = options->allowed =
        cli_need(text_format("%s%s\n", before ? before : "", real));
    free(before);
    free(real);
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
    case OPTION_AGAIN:
        options->again = true;
        break;
    case OPTION_NO_SANDBOX:
        options->is_unconfined = true;
        break;
    case OPTION_ONLY:
        list_add(&options->only, strdup(optarg), 0);
        break;
    case OPTION_STUDENT:
        list_add(&options->students, strdup(optarg), 0);
        break;
    case OPTION_OWN + OPTION_ALLOW_READ:
        allow(options, optarg);
        break;
    case 'r':
        options->rules = cave_describe_rules(cli_rules(optarg))->name;
        break;
    case 'j':
        options->jobs = min_int(parse_positive("--jobs", optarg), MAX_JOBS);
        break;
    default:
        options->text[option == 'o' ? OPTION_OUTPUT : option - OPTION_OWN] = optarg;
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

static void refuse_conflicts_of_results(const struct cavemark_options *options)
{
    const char *const *text = options->text;
    double maximum;
    for (enum text_option option = OPTION_COLUMN; option < TEXT_OPTIONS; option++) {
        if (text[option] && !*text[option] && option != OPTION_SET && option != OPTION_OUTPUT &&
            option != OPTION_GRADESCOPE)
            cli_usage_error("--%s needs %s", option_name(option),
                            option == OPTION_KEEP || option == OPTION_RESULTS ? "a folder"
                                                                              : "a value");
        if (text[option] && option <= OPTION_ROSTER && !text[OPTION_RESULTS] && !options->lists)
            cli_usage_error("--%s needs --results, with the folder for the marks",
                            option_name(option));
        if (text[option] && option >= OPTION_OUTPUT && text[OPTION_RESULTS])
            cli_usage_error(
                "--%s cannot go with --results, whose folder has the marks and the failures",
                option_name(option));
    }
    if ((options->again || options->students.count) && !text[OPTION_RESULTS])
        cli_usage_error("--%s needs --results, with the folder for the marks",
                        options->again ? "again" : "student");
    if (options->students.count && options->path_count != 1)
        cli_usage_error("--student is for one submission; put its files in a folder");
    if (text[OPTION_OUT_OF] && (!read_mark(text[OPTION_OUT_OF], &maximum) || maximum <= 0))
        cli_usage_error("--out-of takes a number above 0, not '%s'", text[OPTION_OUT_OF]);
}

static void refuse_conflicts(const struct cavemark_options *options)
{
    const char *output = options->text[OPTION_OUTPUT],
               *gradescope = options->text[OPTION_GRADESCOPE];
    const int on_standard_output = options->json + (output && is_standard_output(output)) +
                                   (gradescope && is_standard_output(gradescope));
    refuse_conflicts_of_results(options);
    if (options->text[OPTION_RUN] && !*options->text[OPTION_RUN] && !options->text[OPTION_RESULTS])
        cli_usage_error("--run must say how to start a game, as in --run ./a.out");
    if (on_standard_output > 1)
        cli_usage_error("only one kind of result can go to standard output");
    if (output && gradescope && is_same_place(output, gradescope))
        cli_usage_error("-o and --gradescope need a file each");
}

struct cavemark_options parse_options(int argc, char *argv[])
{
    static const char *const here[] = {"."};
    struct cavemark_options options = {.jobs = max_int((int)sysconf(_SC_NPROCESSORS_ONLN), 1)};
    cli_start(&cavemark);
    for (int option; (option = cli_next_option(argc, argv, NULL)) != -1;)
        take_option(&options, option);
    const bool means_here = optind == argc && !options.text[OPTION_RESULTS];
    options.paths = means_here ? here : (const char *const *)argv + optind;
    options.path_count = means_here ? 1 : argc - optind;
    refuse_conflicts(&options);
    return options;
}

static int limit_from(const struct cavemark_options *options, enum text_option option, int usual)
{
    char name[16];
    snprintf(name, sizeof name, "--%s", option_name(option));
    return options->text[option] ? parse_positive(name, options->text[option]) : usual;
}

void settle_options(struct cavemark_options *options, struct scheme *scheme)
{
    static const enum text_option own[] = {OPTION_ROSTER, OPTION_RESULTS, OPTION_OUTPUT,
                                           OPTION_GRADESCOPE, OPTION_KEEP};
    const struct assignment *assignment = scheme->assignment =
        assignment_for(options->rules ? options->rules : usual_assignment_name());
    const bool has_set = has_text(options->text[OPTION_SET]);
    scheme->chosen = options->only.count ? 0
                                         : (only(assignment->count) - 1) &
                                               ~(has_set ? 0 : tests_needing_set(assignment));
    for (int i = 0; i < options->only.count; i++)
        scheme->chosen |= parse_names(assignment, options->only.items[i]);
    if (has_set && !tests_needing_set(assignment))
        cli_usage_error("the %s game reads no file, so --set does not apply to it",
                        assignment->name);
    if (!has_set && scheme->chosen & tests_needing_set(assignment))
        cli_usage_error("a test of a student's own cave needs --set");
    options->limits =
        (struct limits){limit_from(options, OPTION_TIMEOUT, USUAL_SECONDS), KILOBYTES_A_TURN,
                        limit_from(options, OPTION_MEMORY, USUAL_MEGABYTES), NULL};
    for (int i = 0; i < COUNT_OF(own); i++)
        if (options->text[own[i]])
            list_add(&options->own_files, path_target(options->text[own[i]]), 0);
}

struct commands commands_given(const struct cavemark_options *options)
{
    const char *build = options->text[OPTION_BUILD], *run = options->text[OPTION_RUN];
    return (struct commands){has_text(build) ? build : NULL, has_text(run) ? run : NULL};
}

void options_free(struct cavemark_options *options)
{
    list_free(&options->only);
    list_free(&options->students);
    list_free(&options->own_files);
    free(options->allowed);
}
