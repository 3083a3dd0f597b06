/* A game of wumpus, which waits between the page's jobs. */
#include <string.h>

#include "answer.h"
#include "drawing.h"
#include "jobs.h"
#include "known.h"

#define TIDY "tidy "

static struct cave_source source;
static struct current_game game;
static struct known_map known;

static void answer_line(const char *kind, const char *text)
{
    open_object(NULL);
    answer_text("kind", kind);
    answer_text("text", text);
    close_object();
}

static void take_message(void *context, enum cave_message_kind kind, const char *text)
{
    static const char *const kinds[MESSAGE_KINDS] = {
        [CAVE_MESSAGE_PROSE] = "prose",     [CAVE_MESSAGE_PLACE] = "place",
        [CAVE_MESSAGE_ADVICE] = "advice",   [CAVE_MESSAGE_WUMPUS] = "wumpus",
        [CAVE_MESSAGE_BATS] = "bats",       [CAVE_MESSAGE_PIT] = "pit",
        [CAVE_MESSAGE_VICTORY] = "victory", [CAVE_MESSAGE_DEFEAT] = "defeat"};
    (void)context;
    answer_line(kinds[kind] ? kinds[kind] : "plain", text);
}

static const struct message_sink lines = {take_message, NULL};

static void answer_commands(const char *key, enum cave_action action)
{
    open_list(key);
    for (int passage = 0; !is_over(game.play) && passage < CAVE_PASSAGES; passage++)
        answer_text(NULL, cave_play_spell(game.play, (struct cave_command){action, passage}));
    close_list();
}

static void answer_state(void)
{
    static const char *const outcomes[] = {
        [CAVE_WON] = "won", [CAVE_LOST] = "lost", [CAVE_RESIGNED] = "resigned"};
    const struct cave_game *truth = cave_play_game(game.play);
    open_object("state");
    answer_text("outcome", outcomes[cave_game_phase(truth)]);
    answer_truth("hasPassed", has_passed_level(&game));
    answer_truth("offersNextLevel", offers_next_level(&game));
    answer_number("turns", cave_play_turns(game.play));
    answer_number("wumpi", cave_game_wumpi(truth));
    answer_number("ammunition", cave_game_ammunition(truth));
    answer_index("wayBack", cave_game_way_back(truth));
    answer_commands("moves", CAVE_MOVE);
    answer_commands("shots", CAVE_SHOOT);
    answer_known_map(&known, game.play);
    close_object();
}

static void answer_opening(void)
{
    open_object(NULL);
    answer_text("rules", game.rules->name);
    answer_text("seed", source.seed);
    answer_number("level", game.level);
    answer_truth("isBareMap", source.map);
    answer_truth("isFaulty", source.is_faulty);
    answer_text("command", source_command(&source, false));
    open_list("help");
    tell(&lines, game.play, CAVE_TOPIC_RULES);
    close_list();
    open_list("lines");
    tell_level(&lines, &game);
    tell(&lines, game.play, CAVE_TOPIC_GOAL);
    tell(&lines, game.play, CAVE_TOPIC_SITUATION);
    close_list();
    answer_state();
    close_object();
}

enum exit_status start_game(int argc, char *argv[])
{
    const struct game_options options = options_parse(argc, argv);
    if (!fits_page(options.request.recipe.chambers))
        return EXIT_FAULT;
    tell_formats_by_ending();
    const enum exit_status status = source_open(&source, &options);
    if (status != EXIT_DONE)
        return status;
    if (!fits_page(cave_size(source.cave)))
        return EXIT_FAULT;
    game = game_in(&source);
    known_map_update(&known, game.play);
    answer_opening();
    return EXIT_DONE;
}

/* Only a line that is understood goes in the record, as in the terminal. */
static void obey_line(const char *line)
{
    const bool tidies = starts_with(line, TIDY);
    const int turns = cave_play_turns(game.play);
    const enum cave_status status = tidies ? CAVE_OK : cave_play_obey(game.play, line);
    open_object(NULL);
    answer_text("command", line);
    answer_truth("isRecorded", !tidies && status == CAVE_OK);
    open_list("lines");
    relay(&lines, game.play, status);
    if (tidies)
        arrange_for(&known.map, known.cave, line + strlen(TIDY));
    else if (is_over(game.play))
        tell_result(&lines, &game);
    else if (cave_play_turns(game.play) > turns)
        known_map_update(&known, game.play);
    close_list();
    close_object();
}

enum exit_status obey_lines(int argc, char *argv[])
{
    open_object(NULL);
    open_list("replies");
    for (int i = 1; i < argc && !is_over(game.play); i++)
        obey_line(argv[i]);
    close_list();
    answer_state();
    close_object();
    return EXIT_DONE;
}

static int place_in(int chamber)
{
    int place = cave_play_places(game.play) - 1;
    while (place >= 0 && cave_play_place(game.play, place)->chamber != chamber)
        place--;
    return place;
}

static void answer_chamber(int chamber)
{
    const struct cave_game *truth = cave_play_game(game.play);
    const unsigned hazards = cave_game_hazards(truth, chamber);
    open_object(NULL);
    answer_number("number", chamber + cave_first_number(game.cave));
    answer_text("name", shows_names(&game) ? cave_name(game.cave, chamber) : NULL);
    answer_index("place", place_in(chamber));
    answer_contents("contents", hazards | (cave_game_hunter(truth) == chamber ? CAVE_HUNTER : 0));
    answer_contents("atFirst", cave_contents(game.cave, chamber));
    answer_truth("hadKill", cave_play_killed_in(game.play, chamber));
    close_object();
}

enum exit_status reveal_cave(int argc, char *argv[])
{
    (void)argc;
    if (!is_over(game.play))
        return cli_failure("the game is not over", CAVE_UNSUITABLE);
    struct curved_map whole = {0};
    arrange_for(&whole, game.cave, argv[1]);
    open_object(NULL);
    open_list("chambers");
    for (int chamber = 0; chamber < cave_size(game.cave); chamber++)
        answer_chamber(chamber);
    close_list();
    answer_drawing("drawing", &whole, game.cave);
    open_list("lines");
    relay(&lines, game.play, cave_play_reveal(game.play, MOST_CHAMBERS));
    close_list();
    close_object();
    curved_map_free(&whole);
    return EXIT_DONE;
}
