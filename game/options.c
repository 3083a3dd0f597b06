/* The options of wumpus. Saved games name them, so their meanings never change. */
#include "options.h"

#include <string.h>

#include <cave/rules.h>

#include "common/cli/shell_quote.h"
#include "common/files/input.h"

enum {
    OPTION_NEW = OPTION_OWN,
    OPTION_SCREEN,
    OPTION_CHALK,
    OPTION_LANTERN,
    OPTION_AUTO,
    OPTION_RECORD
};

static const char help[] =
    "Usage: wumpus [OPTION]... [FILE]\n"
    "Hunt the wumpus in the cave in FILE, in caves.dat, or else in a fresh cave.\n"
    "\n"
    "  -r, --rules NAME   grenade (the default), arrow, or classic from 1973\n"
    "  -s, --seed TEXT    fix every chance, and the fresh cave\n"
    "      --screen       play on the full screen, with a map of what you know\n"
    "      --level N      a fresh cave that needs no guess, from 1 (gentle) to 10\n"
    "      --chalk        arrow rules: mark each cave; --lantern sees ahead too\n"
    "      --auto         watch the solver play, and give its reasons\n"
    "      --record FILE  save the commands, under the line that replays them\n"
    "      --read-as NAME dat, edges, dot or graph6 (as FILE's ending says)\n"
    "      --new          play a fresh cave; so do these options of cavegen:\n"
    "  -n, --chambers N   -w, --wumpi N   -p, --pits N   -b, --bats N\n"
    "  -d, --difficulty any|winnable|fair|easy|medium|hard\n"
    "      --steps MIN-MAX  a fair cave, whose reasoning takes that many commands\n"
    "      --shape random|ring|dodecahedron|torus|moebius|beads\n"
    "  -h, --help         show this help (in the game, type help); also --version\n"
    "\n"
    "Examples:\n"
    "  wumpus                              play caves.dat\n"
    "  wumpus --screen --level 1           work your way up\n"
    "  wumpus -r arrow --lantern --screen  the arrow game, with a map\n"
    "  wumpus -s 7 caves.dat < moves.txt   the same game every time\n";

/* The recipe's options come first, so that an index here is one into recipe_arguments too. */
static const struct option long_options[] = {
    RECIPE_OPTIONS,
    {"seed", required_argument, NULL, 's'},
    {"new", no_argument, NULL, OPTION_NEW},
    {"screen", no_argument, NULL, OPTION_SCREEN},
    {"chalk", no_argument, NULL, OPTION_CHALK},
    {"lantern", no_argument, NULL, OPTION_LANTERN},
    {"auto", no_argument, NULL, OPTION_AUTO},
    {"record", required_argument, NULL, OPTION_RECORD},
    {"read-as", required_argument, NULL, OPTION_READ_AS},
    CLI_OPTIONS,
};

static const struct program wumpus = {"wumpus", help,
                                      CLI_LETTERS RECIPE_LETTERS "s:", long_options};

static void take_recipe_option(struct game_options *options, int option)
{
    recipe_take_option(&options->request, option, optarg);
    for (int i = 0; i < RECIPE_OPTION_COUNT; i++)
        if (long_options[i].val == option && option != OPTION_LEVEL)
            options->recipe_arguments[i] = optarg;
    options->fresh = true;
    options->sets_map |= option == 'n' || option == OPTION_SHAPE || option == OPTION_LEVEL;
}

static void take_option(struct game_options *options, int option)
{
    switch (option) {
    case 's':
        options->seed = optarg;
        break;
    case OPTION_RECORD:
        options->record = optarg;
        break;
    case OPTION_READ_AS:
        input_read_as(options->read_as = optarg);
        break;
    case OPTION_NEW:
        options->fresh = true;
        break;
    case OPTION_SCREEN:
        options->screen = true;
        break;
    case OPTION_CHALK:
        options->chalk = true;
        break;
    case OPTION_LANTERN:
        options->lantern = true;
        break;
    case OPTION_AUTO:
        options->automatic = true;
        break;
    default:
        take_recipe_option(options, option);
    }
}

static void refuse_conflicts(const struct game_options *options)
{
    const struct cave_rules_info *rules = cave_describe_rules(options->request.recipe.rules);
    const bool marks_caves = options->chalk || options->lantern;
    if (marks_caves && rules->has_names)
        cli_usage_error("--%s is for --rules arrow; %s %ss have %s",
                        options->lantern ? "lantern" : "chalk", rules->name, rules->chamber,
                        rules->has_numbers ? "numbers" : "names");
    if (options->automatic && !rules->has_names && !marks_caves)
        cli_usage_error(
            "--auto needs --chalk or --lantern under the %s rules, to tell the %ss apart",
            rules->name, rules->chamber);
    if (request_clash(&options->request))
        cli_usage_error("%s", request_clash(&options->request));
    if (options->path && strcmp(options->path, "-") == 0)
        cli_usage_error("the cave cannot come from standard input, which has the commands");
    if (options->record && strcmp(options->record, "-") == 0)
        cli_usage_error("--record cannot go to standard output, which has the game");
}

struct game_options options_parse(int argc, char *argv[])
{
    struct game_options options = {.request = usual_request()};
    cli_start(&wumpus);
    for (int option; (option = cli_next_option(argc, argv, &options.request.recipe.rules)) != -1;)
        take_option(&options, option);
    if (argc - optind > 1)
        cli_usage_error("one cave at a time, not also '%s'", argv[optind + 1]);
    options.path = argv[optind];
    refuse_conflicts(&options);
    return options;
}

static void write_option(FILE *out, const char *name, const char *argument)
{
    fprintf(out, " --%s ", name);
    shell_quote(out, argument);
}

void options_write_command(FILE *out, const struct game_options *options, const char *seed,
                           const char *path, bool screen)
{
    fputs(screen ? "wumpus --screen" : "wumpus", out);
    if (options->request.recipe.rules != cave_usual_recipe().rules)
        write_option(out, "rules", cave_describe_rules(options->request.recipe.rules)->name);
    fputs(options->lantern ? " --lantern" : options->chalk ? " --chalk" : "", out);
    write_option(out, "seed", seed);
    for (int i = 0; i < RECIPE_OPTION_COUNT; i++)
        if (options->recipe_arguments[i])
            write_option(out, long_options[i].name, options->recipe_arguments[i]);
    if (options->request.level)
        fprintf(out, " --level %d", options->request.level);
    if (path) {
        if (options->read_as)
            write_option(out, "read-as", options->read_as);
        fputs(path[0] == '-' ? " -- " : " ", out);
        shell_quote(out, path);
    } else {
        fputs(" --new", out);
    }
}
