/* What each key does. The turns and their wording are those of the plain game. */
#include "screen/screen.h"

#include <limits.h>

#include "screen/canvas.h"
#include "screen/scene.h"
#include "screen/terminal.h"

enum { SOLVER_PAUSE_MS = 1500, MOST_REVEALED = 1000 };

struct player {
    const struct round *round;
    struct scene scene;
    struct message_sink log;
    bool gone; /* the input has ended */
};

static void tell_keys(const struct message_sink *sink, const struct round *round)
{
    const struct cave_rules_info *words = round->rules;
    const char *shoot = words->commands[CAVE_SHOOT];
    tell(sink, round->play, CAVE_TOPIC_RULES);
    print_to(sink, CAVE_MESSAGE_PLAIN, "%s", "");
    print_to(sink, CAVE_MESSAGE_PLAIN, "  1 2 3    move through that %s", words->passage);
    print_to(sink, CAVE_MESSAGE_PLAIN, "  %c 1 2 3  %s the %s down it", shoot[0], shoot,
             words->missile);
    print_to(sink, CAVE_MESSAGE_PLAIN,
             "  h        a hint: the next safe step, or the least risky one");
    print_to(sink, CAVE_MESSAGE_PLAIN,
             "  d        show or hide the dangers that are not yet ruled out");
    print_to(sink, CAVE_MESSAGE_PLAIN, "  n, l     your notes; the whole log");
    print_to(sink, CAVE_MESSAGE_PLAIN, "  arrows   scroll the map");
    print_to(sink, CAVE_MESSAGE_PLAIN, "  q        %s", words->commands[CAVE_RESIGN]);
    if (cave_play_places(round->play) == 0)
        return;
    print_to(sink, CAVE_MESSAGE_PLAIN, "%s", "");
    print_to(
        sink, CAVE_MESSAGE_PROSE,
        "On the map you are @, and each %s that you have stood in has walls, with %s numbers in "
        "its doors. W, B and P on a wall say that a wumpus, bats or a pit was next to it; w is a "
        "smell from before a wumpus last stirred. Lines cross, but never join. A %s too long to "
        "draw has the same small letter at each end, and o leads back in.%s",
        words->chamber, words->passage, words->passage,
        !words->has_names
            ? " Beyond an unexplored tunnel is ?, or with dangers shown + for safe, or w, "
              "b or p."
            : "");
}

static void tell_whole_cave(const struct message_sink *sink, const struct round *round)
{
    relay(sink, round->play, cave_play_reveal(round->play, MOST_REVEALED));
}

static void tell_notes(const struct message_sink *sink, const struct round *round)
{
    tell(sink, round->play, CAVE_TOPIC_NOTES);
}

static void show_told(const struct round *round,
                      void (*tell_page)(const struct message_sink *, const struct round *))
{
    struct pane page = {0};
    const struct message_sink sink = pane_sink(&page);
    tell_page(&sink, round);
    show_page(&page, 0);
    pane_free(&page);
}

static void show_log(const struct pane *log)
{
    struct pane undimmed = *log;
    undimmed.old = 0;
    show_page(&undimmed, INT_MAX);
}

static void pan(struct scene *scene, enum heading heading)
{
    scene->panned = true;
    map_pan(&scene->map, heading);
}

/* The keys that only look, and so work at any time. */
static void browse(struct player *player, int key)
{
    if (key == '?' || key == KEY_F(1))
        show_told(player->round, tell_keys);
    else if (key == 'l')
        show_log(&player->scene.log);
    else if (key == KEY_UP || key == KEY_DOWN)
        pan(&player->scene, key == KEY_UP ? NORTH : SOUTH);
    else if (key == KEY_LEFT || key == KEY_RIGHT)
        pan(&player->scene, key == KEY_LEFT ? WEST : EAST);
}

/* Paints and waits. KEY_NONE comes only when the time is up. */
static int ask(struct player *player, const char *keys, int milliseconds)
{
    int key;
    do {
        scene_paint(&player->scene, keys);
        key = terminal_key(milliseconds);
    } while (key == KEY_RESIZE || (key == KEY_NONE && milliseconds == FOREVER));
    player->gone |= key == KEY_END_OF_INPUT;
    return key;
}

static void carry_out(struct player *player, struct cave_command command)
{
    struct cave_play *play = player->round->play;
    const char *typed = cave_play_spell(play, command);
    const int turns = cave_play_turns(play);
    record_command(player->round->record, typed);
    if (command.action == CAVE_RESIGN || !player->round->rules->has_names) {
        print_to(&player->log, CAVE_MESSAGE_PLAIN, "> %s", typed);
    } else {
        const int far = cave_play_place(play, cave_play_here(play))->beyond[command.passage];
        print_to(&player->log, CAVE_MESSAGE_PLAIN, "> %s, to %s", typed,
                 cave_play_place(play, far)->name);
    }
    relay(&player->log, play, cave_play_obey(play, typed));
    if (cave_play_turns(play) > turns || is_over(play))
        scene_update(&player->scene);
}

static void act(struct player *player, enum cave_action action, int passage)
{
    pane_age(&player->scene.log);
    carry_out(player, (struct cave_command){action, passage});
}

static bool names_a_passage(int key)
{
    return key >= '1' && key < '1' + CAVE_PASSAGES;
}

static void aim(struct player *player)
{
    const struct cave_rules_info *rules = player->round->rules;
    const char *shoot = rules->commands[CAVE_SHOOT];
    char keys[100];
    snprintf(keys, sizeof keys, "%c%s: 1, 2 or 3?  Any other key %s.", shoot[0] - 'a' + 'A',
             shoot + 1, rules->calling_off);
    const int key = ask(player, keys, FOREVER);
    if (names_a_passage(key))
        act(player, CAVE_SHOOT, key - '1');
}

/* q and r lie next to the keys that move and shoot, so a slip must not end the game. */
static void confirm_resignation(struct player *player)
{
    const int key = ask(player, "Give up? y or n", FOREVER);
    if (key == 'y' || key == 'q' || key == 'r')
        act(player, CAVE_RESIGN, 0);
}

static void give_hint(struct player *player)
{
    pane_age(&player->scene.log);
    record_command(player->round->record, "hint");
    tell(&player->log, player->round->play, CAVE_TOPIC_HINT);
}

static void toggle_dangers(struct player *player)
{
    const char *why_not;
    cli_need_memory(cave_play_can_deduce(player->round->play, &why_not) != CAVE_NO_MEMORY);
    if (why_not)
        print_to(&player->log, CAVE_MESSAGE_ADVICE, "No dangers to show: %s.", why_not);
    else
        player->scene.dangers = !player->scene.dangers;
}

static void obey_key(struct player *player, int key)
{
    if (key == 'n')
        show_told(player->round, tell_notes);
    else if (key == 'd')
        toggle_dangers(player);
    else if (key == 'q' || key == 'r')
        confirm_resignation(player);
    else
        browse(player, key);
}

static void take_players_turn(struct player *player)
{
    const char *shoot = player->round->rules->commands[CAVE_SHOOT];
    char keys[100];
    snprintf(keys, sizeof keys, "1-3 move  %c %s  ? help  h hint  d dangers  q quit  n notes",
             shoot[0], shoot);
    const int key = ask(player, keys, FOREVER);
    if (names_a_passage(key))
        act(player, CAVE_MOVE, key - '1');
    else if (key == shoot[0] || key == 't' || key == 'f')
        aim(player);
    else if (key == 'h')
        give_hint(player);
    else
        obey_key(player, key);
}

static void watch_solver(struct player *player, bool *paused)
{
    const int key =
        *paused ? ask(player, "Space go on  Enter step  ? help  n notes  q quit", FOREVER)
                : ask(player, "Space pause  Enter step  ? help  n notes  q quit", SOLVER_PAUSE_MS);
    if (key == KEY_NONE || key == '\n') {
        pane_age(&player->scene.log);
        const struct cave_advice *advice;
        relay(&player->log, player->round->play, cave_play_advise(player->round->play, &advice));
        carry_out(player, advice->command);
    } else if (key == ' ') {
        *paused = !*paused;
    } else {
        obey_key(player, key);
    }
}

static enum sequel ask_for_sequel(struct player *player)
{
    while (!player->gone) {
        const int key =
            ask(player, "s same cave  n new cave  q quit  c see the whole cave", FOREVER);
        if (key == 's' || key == 'n')
            return key == 's' ? SEQUEL_SAME_CAVE : SEQUEL_NEW_CAVE;
        if (key == 'q')
            break;
        if (key == 'c')
            show_told(player->round, tell_whole_cave);
        else
            browse(player, key);
    }
    return SEQUEL_LEAVE;
}

static void tell_opening(const struct message_sink *sink, struct cave_play *play)
{
    tell(sink, play, CAVE_TOPIC_GOAL);
    if (cave_play_places(play) > 0)
        print_to(sink, CAVE_MESSAGE_PROSE, "W, B or P on a wall: wumpus, bats or pit nearby.");
    else
        tell(sink, play, CAVE_TOPIC_RULES);
    tell(sink, play, CAVE_TOPIC_SITUATION);
}

static enum sequel play_on_screen(const struct round *round)
{
    struct player player = {.round = round};
    scene_init(&player.scene, round);
    player.log = pane_sink(&player.scene.log);
    tell_opening(&player.log, round->play);
    for (bool paused = false; !is_over(round->play);) {
        if (player.gone)
            act(&player, CAVE_RESIGN, 0);
        else if (round->automatic)
            watch_solver(&player, &paused);
        else
            take_players_turn(&player);
    }
    tell(&player.log, round->play, CAVE_TOPIC_VERDICT);
    tell_replay(&player.log, round);
    const enum sequel sequel = ask_for_sequel(&player);
    scene_free(&player.scene);
    return sequel;
}

static enum sequel play(void *context, const struct round *round)
{
    struct console *console = context;
    const struct message_sink sink = console_sink(console);
    terminal_enter();
    const enum sequel sequel = play_on_screen(round);
    terminal_leave();
    tell(&sink, round->play, CAVE_TOPIC_SITUATION);
    tell_epilogue(console, round);
    fflush(console->out);
    return sequel;
}

struct interface screen_interface(struct console *console)
{
    return (struct interface){play, console};
}
