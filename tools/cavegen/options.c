#include "options.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "common/recipe_options.h"

enum {
    OPTION_MAP = OPTION_OWN,
    OPTION_NAMES,
    OPTION_ONE_WORD,
    OPTION_FIRST,
    OPTION_MOVES,
    OPTION_COUNT,
    OPTION_ROSTER,
    OPTION_FORCE
};

static const struct option long_options[] = {
    {"seed", required_argument, NULL, 's'},
    {"output", required_argument, NULL, 'o'},
    {"quiet", no_argument, NULL, 'q'},
    {"map", required_argument, NULL, OPTION_MAP},
    {"names", required_argument, NULL, OPTION_NAMES},
    {"one-word", no_argument, NULL, OPTION_ONE_WORD},
    {"first", required_argument, NULL, OPTION_FIRST},
    {"moves", required_argument, NULL, OPTION_MOVES},
    {"count", required_argument, NULL, OPTION_COUNT},
    {"roster", required_argument, NULL, OPTION_ROSTER},
    {"force", no_argument, NULL, OPTION_FORCE},
    RECIPE_OPTIONS,
    CLI_OPTIONS,
};

static const struct program cavegen = {
    "cavegen",
    "Usage: cavegen [OPTION]...   Write a random, valid Hunt the Wumpus cave.\n"
    "  -n, --chambers N     an even number, 4 or more (20)\n"
    "  -w, --wumpi N        (1); -p, --pits N and -b, --bats N (a tenth each)\n"
    "      --shape NAME     random, ring, dodecahedron, torus, moebius or beads\n"
    "      --map FILE       keep FILE's passages and names, and place new hazards\n"
    "      --names FILE     draw the names from FILE, one a line\n"
    "      --one-word       names without spaces\n"
    "      --first 0|1      the first chamber's number (0)\n"
    "  -d, --difficulty D   any, winnable, fair, easy, medium or hard (tries fair)\n"
    "      --moves MIN-MAX  commands in the shortest route\n"
    "  -r, --rules NAME     grenade (the default) or arrow\n"
    "  -s, --seed TEXT      the same seed and options always give the same cave\n"
    "  -o, --output PATH    the file, or the folder of a set (standard output)\n"
    "      --count N        a set of N caves, with a manifest\n"
    "      --roster FILE    a set with a cave for each line of FILE\n"
    "      --force          let a set replace files that differ\n"
    "  -q, --quiet          remark only on trouble; also -h, --help and --version\n"
    "Examples:\n"
    "  cavegen -s demo -o caves.dat\n"
    "  cavegen --shape dodecahedron --first 1 -w 2 -d easy\n"
    "  cavegen --roster students.txt -s SECRET -d medium --moves 4-6 -o class\n",
    CLI_LETTERS RECIPE_LETTERS "s:o:q",
    long_options,
};

static void parse_moves(struct cave_recipe *recipe, const char *text)
{
    char *low = cli_need(strdup(text)), *high = strchr(low, '-');
    if (high)
        *high++ = '\0';
    if (!*low || (high && !*high))
        cli_usage_error("--moves takes a range such as 4-6, not '%s'", text);
    recipe->min_moves = cli_number("--moves", low);
    recipe->max_moves = high ? cli_number("--moves", high) : recipe->min_moves;
    free(low);
    if (recipe->max_moves < max_int(recipe->min_moves, 1))
        cli_usage_error("--moves takes a range such as 4-6, not '%s'", text);
}

static void take_option(struct options *options, int option)
{
    static const char *const first_numbers[] = {"0", "1"};
    switch (option) {
    case 's':
        options->seed = optarg;
        break;
    case 'o':
        options->output = optarg;
        break;
    case 'q':
        options->quiet = true;
        cli_be_quiet();
        break;
    case OPTION_MAP:
        options->map = optarg;
        break;
    case OPTION_NAMES:
        options->names = optarg;
        break;
    case OPTION_ONE_WORD:
        options->recipe.one_word = true;
        break;
    case OPTION_FIRST:
        options->recipe.first_number =
            cli_choice("--first", optarg, first_numbers, COUNT_OF(first_numbers));
        break;
    case OPTION_MOVES:
        parse_moves(&options->recipe, optarg);
        break;
    case OPTION_COUNT:
        if ((options->count = cli_number("--count", optarg)) == 0)
            cli_usage_error("--count takes 1 or more");
        break;
    case OPTION_ROSTER:
        options->roster = optarg;
        break;
    case OPTION_FORCE:
        options->force = true;
        break;
    default:
        recipe_take_option(&options->recipe, option, optarg);
    }
}

struct options parse_options(int argc, char *argv[])
{
    struct options options = {.recipe = cave_usual_recipe()};
    bool describes_map = false;
    cli_start(&cavegen);
    for (int option; (option = cli_next_option(argc, argv, &options.recipe.rules)) != -1;) {
        take_option(&options, option);
        describes_map |= option == 'n' || option == OPTION_SHAPE || option == OPTION_FIRST;
    }
    if (optind < argc)
        cli_usage_error("unexpected argument '%s': name the output with -o", argv[optind]);
    if (options.map && describes_map)
        cli_usage_error("--map fixes the chambers, so -n, --shape and --first cannot go with it");
    if (options.count && options.roster)
        cli_usage_error("--count and --roster cannot go together");
    if ((options.count || options.roster) &&
        (is_standard_stream(options.output) || !*options.output))
        cli_usage_error("a set needs -o with the folder to put it in");
    return options;
}
