#include "options.h"

#include "base/array.h"
#include "common/files/input.h"

enum {
    OPTION_MOVES = OPTION_OWN,
    OPTION_FIRST,
    OPTION_ONE_WORD,
    OPTION_TWINS,
    OPTION_ID,
    OPTION_NAME_COLUMN,
    OPTION_SECTION_COLUMN,
    OPTION_ENCODING,
    OPTION_LINK,
    OPTION_MAIL_DOMAIN,
    OPTION_HAND_OUT,
    OPTION_MAP,
    OPTION_NAMES,
    OPTION_FROM,
    OPTION_COUNT,
    OPTION_ROSTER,
    OPTION_FORCE
};

static const struct option long_options[] = {
    [SETTING_SEED] = {"seed", required_argument, NULL, 's'},
    [SETTING_RULES] = {"rules", required_argument, NULL, 'r'},
    [SETTING_OF_REQUEST] = RECIPE_OPTIONS,
    [SETTING_MOVES] = {"moves", required_argument, NULL, OPTION_MOVES},
    [SETTING_FIRST] = {"first", required_argument, NULL, OPTION_FIRST},
    [SETTING_ONE_WORD] = {"one-word", no_argument, NULL, OPTION_ONE_WORD},
    [SETTING_TWINS] = {"twins", no_argument, NULL, OPTION_TWINS},
    [SETTING_ID] = {"id", required_argument, NULL, OPTION_ID},
    [SETTING_NAME_COLUMN] = {"name-column", required_argument, NULL, OPTION_NAME_COLUMN},
    [SETTING_SECTION_COLUMN] = {"section-column", required_argument, NULL, OPTION_SECTION_COLUMN},
    [SETTING_ENCODING] = {"encoding", required_argument, NULL, OPTION_ENCODING},
    [SETTING_LINK] = {"link", required_argument, NULL, OPTION_LINK},
    [SETTING_MAIL_DOMAIN] = {"mail-domain", required_argument, NULL, OPTION_MAIL_DOMAIN},
    [SETTING_MAP] = {"map", required_argument, NULL, OPTION_MAP},
    [SETTING_NAMES] = {"names", required_argument, NULL, OPTION_NAMES},
    [SETTING_FROM] = {"from", required_argument, NULL, OPTION_FROM},
    {"read-as", required_argument, NULL, OPTION_READ_AS},
    {"output", required_argument, NULL, 'o'},
    {"quiet", no_argument, NULL, 'q'},
    {"count", required_argument, NULL, OPTION_COUNT},
    {"roster", required_argument, NULL, OPTION_ROSTER},
    {"hand-out", required_argument, NULL, OPTION_HAND_OUT},
    {"force", no_argument, NULL, OPTION_FORCE},
    CLI_OPTIONS,
};

static const struct program cavegen = {
    "cavegen",
    "Usage: cavegen [OPTION]...   Write a random, valid Hunt the Wumpus cave.\n"
    "  -n, --chambers N     an even number, 4 or more (20); --first 0|1 numbers them\n"
    "  -w, --wumpi N        (1); -p, --pits N and -b, --bats N (a tenth each)\n"
    "      --shape NAME     random, ring, dodecahedron, torus, moebius or beads\n"
    "      --from FILE      keep all that FILE says, and add the rest of a cave\n"
    "      --map FILE       keep FILE's passages and names, and place new hazards\n"
    "      --read-as NAME   that FILE is dat, edges, dot or graph6 (by its ending)\n"
    "      --names FILE     draw the names from FILE; --one-word takes out spaces\n"
    "  -d, --difficulty D   any, winnable, fair, easy, medium or hard (tries fair)\n"
    "      --steps MIN-MAX  commands that the reasoning takes; implies a fair cave\n"
    "      --moves MIN-MAX  commands with the map; --level N is the game's, 1 to 10\n"
    "  -s, --seed TEXT      the same seed and options always give the same cave\n"
    "  -o, --output PATH    the file, or the folder of a set (standard output)\n"
    "      --roster FILE    a set for a gradebook's export or a list; or --count N\n"
    "      --id COLUMN      its IDs; also --name-column, --section-column, --encoding\n"
    "      --link URL       write a link to each cave; --mail-domain D adds addresses\n"
    "      --hand-out ZIP   write the zip with which Moodle gives each their cave\n"
    "      --twins          one puzzle for the whole set, differently labelled\n"
    "      --force          let a set change its options, and replace its caves\n"
    "  -r, --rules NAME     grenade, arrow or classic; -q, --quiet, --help, --version\n"
    "Examples:\n"
    "  cavegen -s demo -d medium --steps 8-10 -o caves.dat\n"
    "  cavegen --roster grades.csv -s SECRET -d medium --steps 8-10 -o class\n",
    CLI_LETTERS RECIPE_LETTERS "s:o:q",
    long_options,
};

const char *setting_name(enum setting setting)
{
    return long_options[setting].name;
}

static void apply(struct request *request, int option, const char *text)
{
    static const char *const first_numbers[] = {"0", "1"};
    struct cave_recipe *recipe = &request->recipe;
    if (option == 'r') {
        recipe->rules = cli_rules(text);
    } else if (option == OPTION_MOVES) {
        const struct range moves = cli_range("--moves", text);
        recipe->min_moves = moves.min;
        recipe->max_moves = moves.max;
    } else if (option == OPTION_FIRST) {
        recipe->first_number = cli_choice("--first", text, first_numbers, COUNT_OF(first_numbers));
    } else if (option == OPTION_ONE_WORD) {
        recipe->one_word = true;
    } else {
        recipe_take_option(request, option, text);
    }
}

struct request request_from(const struct settings *settings)
{
    struct request request = usual_request();
    for (int setting = 0; setting < SETTING_COUNT; setting++)
        if (settings->text[setting])
            apply(&request, long_options[setting].val, settings->text[setting]);
    return request;
}

bool has_option(const struct settings *settings, int option)
{
    for (int setting = 0; setting < SETTING_COUNT; setting++)
        if (long_options[setting].val == option)
            return settings->text[setting];
    return false;
}

const char *find_clash(const struct settings *settings)
{
    const bool has_shape = has_option(settings, OPTION_SHAPE);
    if (settings->text[SETTING_FROM] && (has_shape || settings->text[SETTING_MAP]))
        return "--from keeps the file's passages, so --shape and --map cannot go with it";
    if (settings->text[SETTING_MAP] &&
        (has_shape || has_option(settings, 'n') || settings->text[SETTING_FIRST]))
        return "--map fixes the chambers, so -n, --shape and --first cannot go with it";
    const struct request request = request_from(settings);
    return request_clash(&request);
}

static void take_setting(struct settings *settings, int option)
{
    for (int setting = 0; setting < SETTING_COUNT; setting++)
        if (long_options[setting].val == option)
            settings->text[setting] = long_options[setting].has_arg ? optarg : "yes";
    request_from(settings); /* which refuses a bad value */
}

static void take_option(struct cavegen_options *options, int option)
{
    switch (option) {
    case 'o':
        options->output = optarg;
        break;
    case 'q':
        options->quiet = true;
        cli_be_quiet(true);
        break;
    case OPTION_COUNT:
        if ((options->count = cli_number("--count", optarg)) == 0)
            cli_usage_error("--count takes 1 or more");
        break;
    case OPTION_ROSTER:
        options->roster = optarg;
        break;
    case OPTION_HAND_OUT:
        options->hand_out = optarg;
        break;
    case OPTION_READ_AS:
        input_read_as(optarg);
        options->has_format = true;
        break;
    case OPTION_FORCE:
        options->force = true;
        break;
    default:
        take_setting(&options->settings, option);
    }
}

static void refuse_conflicts(const struct cavegen_options *options)
{
    const char *const *given = options->settings.text;
    const bool is_set = options->count || options->roster;
    if (find_clash(&options->settings))
        cli_usage_error("%s", find_clash(&options->settings));
    if (options->has_format && !given[SETTING_FROM] && !given[SETTING_MAP])
        cli_usage_error("--read-as is about the file of --from or --map");
    if (options->count && options->roster)
        cli_usage_error("--count and --roster cannot go together");
    if (is_set && (!options->output || !*options->output || is_standard_stream(options->output)))
        cli_usage_error("a set needs -o with the folder to put it in");
    if (options->hand_out &&
        (!options->roster || !*options->hand_out || is_standard_stream(options->hand_out)))
        cli_usage_error("--hand-out needs a file to write, and --roster with Moodle's worksheet");
    if (!is_set && given[SETTING_TWINS])
        cli_usage_error("--twins is for a set, so it needs --roster or --count");
    for (enum setting setting = SETTING_SEED; setting < SETTING_COUNT; setting++)
        if (!options->roster && given[setting] && is_about_roster(setting))
            cli_usage_error("--%s is about a roster, so it needs --roster", setting_name(setting));
}

struct cavegen_options parse_options(int argc, char *argv[])
{
    struct cavegen_options options = {0};
    cli_start(&cavegen);
    for (int option; (option = cli_next_option(argc, argv, NULL)) != -1;)
        take_option(&options, option);
    if (optind < argc)
        cli_usage_error("unexpected argument '%s': name the output with -o", argv[optind]);
    refuse_conflicts(&options);
    return options;
}
