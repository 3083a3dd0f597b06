/* What each key does. The turns and their wording are those of the plain game. */
#include "screen/screen.h"

#include <limits.h>

#include "columns.h"
#include "screen/ask.h"
#include "screen/guide.h"
#include "screen/terminal.h"

enum { SOLVER_PAUSE_MS = 1500, MOST_REVEALED = 1000 };

static void tell_whole_cave(const struct message_sink *sink, const struct current_game *current)
{
    tell_cave_in_columns(sink, current->play, MOST_REVEALED);
}

static void tell_notes(const struct message_sink *sink, const struct current_game *current)
{
    tell(sink, current->play, CAVE_TOPIC_NOTES);
}

static void show_told(const struct current_game *current,
                      void (*tell_page)(const struct message_sink *, const struct current_game *))
{
    struct pane page = {0};
    const struct message_sink sink = pane_sink(&page);
    tell_page(&sink, current);
    show_page(&page, 0);
    pane_free(&page);
}

static void show_log(const struct pane *log)
{
    struct pane undimmed = *log;
    undimmed.old = 0;
    show_page(&undimmed, INT_MAX);
}

/* Handles the keys that only change what is shown, and so work at any time. */
static void browse(struct player *player, int key)
{
    if (key == '?' || key == KEY_F(1))
        show_told(player->current, tell_guide);
    else if (key == 'l')
        show_log(&player->scene.log);
    else if (key == 'v')
        scene_switch_view(&player->scene);
    else
        pan(&player->scene, key);
}

/* Logs a command and plays it. Returns false if it is refused. Unless `far` is negative, the log
 * names that place as where the command's passage leads. */
static bool obey(struct player *player, const char *line, int far)
{
    struct cave_play *play = player->current->play;
    const int turns = cave_play_turns(play);
    print_to(&player->log, CAVE_MESSAGE_PLAIN, "> %s%s%s", line, far < 0 ? "" : ", to ",
             far < 0 ? "" : cave_play_place(play, far)->name);
    const enum cave_status status = cave_play_obey(play, line);
    if (status == CAVE_OK)
        record_command(player->current->record, line);
    relay(&player->log, play, status);
    if (cave_play_turns(play) > turns || is_over(play))
        scene_update(&player->scene);
    return status == CAVE_OK;
}

static void carry_out(struct player *player, struct cave_command command)
{
    struct cave_play *play = player->current->play;
    const bool names_far_end = command.action != CAVE_RESIGN && shows_names(player->current);
    obey(player, cave_play_spell(play, command),
         names_far_end ? cave_play_place(play, cave_play_here(play))->beyond[command.passage]
                       : CAVE_NOWHERE);
}

static void act(struct player *player, enum cave_action action, int passage)
{
    pane_age(&player->scene.log);
    carry_out(player, (struct cave_command){action, passage});
}

/* Asks for room numbers, and moves or shoots. A refused shot's path is offered again to put
 * right. */
static void act_on_numbers(struct player *player, enum cave_action action, struct numbers numbers)
{
    while (ask_for_numbers(player,
                           action == CAVE_MOVE ? "Move to room:" : "Shoot through:", &numbers)) {
        char line[sizeof numbers.text + 2];
        snprintf(line, sizeof line, "%c %s", *player->current->rules->commands[action],
                 numbers.text);
        pane_age(&player->scene.log);
        if (obey(player, line, CAVE_NOWHERE) || action == CAVE_MOVE)
            return;
    }
}

static void aim(struct player *player)
{
    const struct cave_rules_info *rules = player->current->rules;
    const char *shoot = rules->commands[CAVE_SHOOT];
    char keys[100];
    snprintf(keys, sizeof keys, "%c%s: 1, 2 or 3?  Any other key %s.", shoot[0] - 'a' + 'A',
             shoot + 1, rules->calling_off);
    const int key = ask(player, keys);
    if (names_a_passage(key))
        act(player, CAVE_SHOOT, key - '1');
}

/* q and r lie next to the keys that move and shoot, so a slip must not end the game. */
static void confirm_resignation(struct player *player)
{
    const int key = ask(player, "Give up? y or n");
    if (key == 'y' || key == 'q' || key == 'r')
        act(player, CAVE_RESIGN, 0);
}

static void give_hint(struct player *player)
{
    pane_age(&player->scene.log);
    record_command(player->current->record, "hint");
    tell(&player->log, player->current->play, CAVE_TOPIC_HINT);
}

/* Whether deduction works in this game. If not, the log says that there is no `wanted`, and why. */
static bool can_deduce(struct player *player, const char *wanted)
{
    const char *why_not;
    cli_need_memory(cave_play_can_deduce(player->current->play, &why_not) != CAVE_NO_MEMORY);
    if (why_not)
        print_to(&player->log, CAVE_MESSAGE_ADVICE, "No %s: %s.", wanted, why_not);
    return !why_not;
}

static bool can_be_walked_to(struct cave_play *play, int place)
{
    return cave_play_way_to(play, place) != CAVE_NOWHERE;
}

/* Each step is a plain move, for the record as for the rules. */
static void walk(struct player *player)
{
    static const struct place_question question = {
        "Go to:", can_be_walked_to,
        "g goes back to a room that you have left, by a way known to be safe", false};
    struct cave_play *play = player->current->play;
    if (!can_deduce(player, "safe way"))
        return;
    const int goal = ask_for_place(player, &question).place;
    for (int passage;
         goal != CAVE_NOWHERE && (passage = cave_play_way_to(play, goal)) != CAVE_NOWHERE;)
        act(player, CAVE_MOVE, passage);
}

static bool is_elsewhere(struct cave_play *play, int place)
{
    return place != cave_play_here(play);
}

static void pencil_in(struct player *player)
{
    static const struct place_question question = {"Mark:", is_elsewhere,
                                                   "a mark goes on another room of the map", true};
    static const char letters[] = "swbpx";
    static const unsigned marks[] = {PENCIL_SAFE, CAVE_WUMPUS, CAVE_BATS, CAVE_PIT, 0};
    if (cave_play_places(player->current->play) == 0) {
        print_to(&player->log, CAVE_MESSAGE_ADVICE,
                 "No map to mark: play with --chalk or --lantern.");
        return;
    }
    const struct spot spot = ask_for_place(player, &question);
    if (spot.place == CAVE_NOWHERE)
        return;
    const int key = ask(player, "s safe  p pit  b bats  w wumpus  x rub out");
    for (int i = 0; i < COUNT_OF(marks); i++)
        if (key == letters[i])
            pencil_toggle(&player->scene.overlay.pencil, spot, marks[i]);
}

static void obey_key(struct player *player, int key)
{
    if (key == 'n')
        show_told(player->current, tell_notes);
    else if (key == 'd')
        player->scene.overlay.dangers ^= can_deduce(player, "dangers to show");
    else if (key == 'q' || key == 'r')
        confirm_resignation(player);
    else
        browse(player, key);
}

/* False if the key is for neither a move nor a shot. */
static bool act_on_key(struct player *player, int key)
{
    const struct cave_rules_info *rules = player->current->rules;
    const bool shoots = key == *rules->commands[CAVE_SHOOT] || key == 't' || key == 'f';
    const bool is_a_digit = key >= '0' && key <= '9';
    if (rules->has_numbers && (shoots || is_a_digit || key == *rules->commands[CAVE_MOVE]))
        act_on_numbers(player, shoots ? CAVE_SHOOT : CAVE_MOVE,
                       (struct numbers){{(char)(is_a_digit ? key : 0)}});
    else if (shoots)
        aim(player);
    else if (names_a_passage(key))
        act(player, CAVE_MOVE, key - '1');
    else
        return false;
    return true;
}

static void take_players_turn(struct player *player)
{
    const struct cave_rules_info *rules = player->current->rules;
    const char *shoot = rules->commands[CAVE_SHOOT];
    char keys[120];
    snprintf(keys, sizeof keys,
             "%s move  %c %s  ? help  h hint  %sq quit  d dangers  v view  n notes",
             rules->has_numbers ? "N" : "1-3", shoot[0], shoot,
             cave_play_places(player->current->play) ? "g go  p mark  " : "");
    const int key = await_key(player, keys, FOREVER);
    if (key == 'h')
        give_hint(player);
    else if (key == 'g')
        walk(player);
    else if (key == 'p')
        pencil_in(player);
    else if (!act_on_key(player, key))
        obey_key(player, key);
}

static void watch_solver(struct player *player, bool *paused)
{
    const int key =
        *paused
            ? await_key(player, "Space go on  Enter step  ? help  v view  q quit", FOREVER)
            : await_key(player, "Space pause  Enter step  ? help  v view  q quit", SOLVER_PAUSE_MS);
    if (key == KEY_NONE || key == '\n') {
        pane_age(&player->scene.log);
        const struct cave_advice *advice;
        relay(&player->log, player->current->play,
              cave_play_advise(player->current->play, &advice));
        carry_out(player, advice->command);
    } else if (key == ' ') {
        *paused = !*paused;
    } else {
        obey_key(player, key);
    }
}

static enum sequel ask_for_sequel(struct player *player)
{
    const bool may_go_up = offers_next_level(player->current);
    while (!player->gone) {
        const int key = ask(
            player, may_go_up ? "u up a level  s same cave  n new cave  q quit  c the whole cave"
                              : "s same cave  n new cave  q quit  c see the whole cave");
        if (key == 'u' && may_go_up)
            return SEQUEL_NEXT_LEVEL;
        if (key == 's' || key == 'n')
            return key == 's' ? SEQUEL_SAME_CAVE : SEQUEL_NEW_CAVE;
        if (key == 'q')
            break;
        if (key == 'c')
            show_told(player->current, tell_whole_cave);
        else
            browse(player, key);
    }
    return SEQUEL_LEAVE;
}

static enum sequel play_on_screen(const struct current_game *current)
{
    struct player player = {.current = current};
    scene_init(&player.scene, current);
    player.log = pane_sink(&player.scene.log);
    tell_welcome(&player.log, current);
    for (bool paused = false; !is_over(current->play);) {
        if (player.gone)
            act(&player, CAVE_RESIGN, 0);
        else if (current->automatic)
            watch_solver(&player, &paused);
        else
            take_players_turn(&player);
    }
    tell_result(&player.log, current);
    const enum sequel sequel = ask_for_sequel(&player);
    scene_free(&player.scene);
    return sequel;
}

static enum sequel play(void *context, const struct current_game *current)
{
    struct console *console = context;
    const struct message_sink sink = console_sink(console);
    terminal_enter();
    const enum sequel sequel = play_on_screen(current);
    terminal_leave();
    tell(&sink, current->play, CAVE_TOPIC_SITUATION);
    tell_epilogue(console, current);
    fflush(console->out);
    return sequel;
}

struct interface screen_interface(struct console *console)
{
    return (struct interface){play, console};
}
