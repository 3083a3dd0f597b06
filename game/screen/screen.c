/* What each key does. The turns and their wording are those of the plain game. */
#include "screen/screen.h"

#include <limits.h>

#include "advice.h"
#include "notes.h"
#include "reveal.h"
#include "rules/notation.h"
#include "screen/canvas.h"
#include "screen/scene.h"
#include "screen/terminal.h"
#include "wording.h"

enum { SOLVER_PAUSE_MS = 1500, MOST_REVEALED = 1000 };

struct player {
    const struct round *round;
    struct chase *chase;
    struct scene scene;
    struct voice log;
    bool gone; /* the input has ended */
};

static void tell_keys(const struct voice *voice, const struct chase *chase)
{
    const struct vocabulary *words = vocabulary_of(chase->rules);
    tell_rules(voice, chase);
    utter(voice, TONE_PLAIN, "%s", "");
    utter(voice, TONE_PLAIN, "  1 2 3    move through that %s", words->passage);
    utter(voice, TONE_PLAIN, "  %c 1 2 3  %s the %s down it", words->shoot[0], words->shoot,
          words->missile);
    utter(voice, TONE_PLAIN, "  h        a hint: the next safe step, or the least risky one");
    utter(voice, TONE_PLAIN, "  d        show or hide the dangers that are not yet ruled out");
    utter(voice, TONE_PLAIN, "  n, l     your notes; the whole log");
    utter(voice, TONE_PLAIN, "  arrows   scroll the map");
    utter(voice, TONE_PLAIN, "  q        %s", words->resign);
    if (!chase_keeps_journal(chase))
        return;
    utter(voice, TONE_PLAIN, "%s", "");
    utter(voice, TONE_PROSE,
          "On the map you are @, and each %s that you have stood in has walls, with %s numbers in "
          "its doors. W, B and P on a wall say that a wumpus, bats or a pit was next to it; w is a "
          "smell from before a wumpus last stirred. Lines cross, but never join. A %s too long to "
          "draw has the same small letter at each end, and o leads back in.%s",
          words->chamber, words->passage, words->passage,
          chase->chalk
              ? " Beyond an unexplored tunnel is ?, or with dangers shown + for safe, or w, "
                "b or p."
              : "");
}

static void tell_whole_cave(const struct voice *voice, const struct chase *chase)
{
    tell_cave(voice, chase, MOST_REVEALED);
}

static void show_told(const struct chase *chase,
                      void (*tell)(const struct voice *, const struct chase *))
{
    struct pane page = {0};
    const struct voice voice = pane_voice(&page);
    tell(&voice, chase);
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
        show_told(player->chase, tell_keys);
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
    struct chase *chase = player->chase;
    const struct command_text typed = command_text(command, chase->rules);
    const int far = command.action == CAVE_RESIGN || chase->rules == CAVE_RULES_ARROW
                        ? UNLABELLED
                        : chase->last.sighting.beyond[command.passage];
    record_command(player->round->record, typed.text);
    utter(&player->log, TONE_PLAIN, "> %s%s%s", typed.text, far == UNLABELLED ? "" : ", to ",
          far == UNLABELLED ? "" : journal_name(&chase->journal, far));
    if (!chase_play(chase, command, &player->log))
        return;
    scene_update(&player->scene);
    if (chase_is_over(chase))
        tell_ending(&player->log, chase);
    else
        tell_warnings(&player->log, chase);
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
    const int key = ask(player,
                        player->chase->rules == CAVE_RULES_ARROW
                            ? "Fire: 1, 2 or 3?  Any other key holds your fire."
                            : "Throw: 1, 2 or 3?  Any other key keeps the grenade.",
                        FOREVER);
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
    tell_hint(&player->log, player->chase);
}

static void toggle_dangers(struct player *player)
{
    struct scene *scene = &player->scene;
    scene->adviser =
        scene->adviser ? NULL : adviser_or_excuse(&player->log, player->chase, "dangers to show");
}

static void obey_key(struct player *player, int key)
{
    if (key == 'n')
        show_told(player->chase, tell_notes);
    else if (key == 'd')
        toggle_dangers(player);
    else if (key == 'q' || key == 'r')
        confirm_resignation(player);
    else
        browse(player, key);
}

static void take_players_turn(struct player *player)
{
    const int key = ask(player,
                        player->chase->rules == CAVE_RULES_ARROW
                            ? "1-3 move  f fire  ? help  h hint  d dangers  q quit  n notes"
                            : "1-3 move  t throw  ? help  h hint  d dangers  q quit  n notes",
                        FOREVER);
    if (names_a_passage(key))
        act(player, CAVE_MOVE, key - '1');
    else if (key == 't' || key == 'f')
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
        carry_out(player, tell_next_step(&player->log, player->chase));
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
            show_told(player->chase, tell_whole_cave);
        else
            browse(player, key);
    }
    return SEQUEL_LEAVE;
}

static void tell_opening(const struct voice *voice, const struct chase *chase)
{
    tell_quarry(voice, chase);
    if (chase_keeps_journal(chase))
        utter(voice, TONE_PROSE, "W, B or P on a wall: wumpus, bats or pit nearby.");
    else
        tell_rules(voice, chase);
    tell_warnings(voice, chase);
}

static enum sequel play_on_screen(const struct round *round)
{
    struct player player = {.round = round, .chase = round->chase};
    scene_init(&player.scene, player.chase);
    player.log = pane_voice(&player.scene.log);
    tell_opening(&player.log, player.chase);
    for (bool paused = false; !chase_is_over(player.chase);) {
        if (player.gone)
            act(&player, CAVE_RESIGN, 0);
        else if (round->automatic)
            watch_solver(&player, &paused);
        else
            take_players_turn(&player);
    }
    tell_verdict(&player.log, player.chase);
    tell_replay(&player.log, round);
    const enum sequel sequel = ask_for_sequel(&player);
    scene_free(&player.scene);
    return sequel;
}

static enum sequel play(void *context, const struct round *round)
{
    struct console *console = context;
    const struct voice voice = console_voice(console);
    terminal_enter();
    const enum sequel sequel = play_on_screen(round);
    terminal_leave();
    tell_ending(&voice, round->chase);
    tell_epilogue(console, round);
    fflush(console->out);
    return sequel;
}

struct interface screen_interface(struct console *console)
{
    return (struct interface){play, console};
}
