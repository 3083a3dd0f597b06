#include "cavemark/grenade/play/hunt.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "cavemark/grenade/play/reading.h"
#include "cavemark/run/scratch.h"
#include "cavemark/run/worker.h"
#include "common/cli/cli.h"
#include "common/files/input.h"
#include "model/walk.h"

/* A crash or a limit is the whole story, whatever else was seen. */
bool hunt_error(struct hunt *hunt, enum game_error error, const char *expected, const char *seen)
{
    if (hunt->error)
        return false;
    char *fate = has_broken(hunt) ? process_fate(&hunt->dialogue.process) : NULL;
    hunt->error = fate ? ERROR_BROKE : error;
    hunt->expected = phrase("%s", expected);
    hunt->seen = phrase("%s", fate ? fate : seen);
    free(fate);
    return false;
}

static void write_cave_file(const char *folder, const char *name, const char *text)
{
    char *path = cli_need(text_format("%s/%s", folder, name));
    if (!scratch_write(path, (struct span){text, strlen(text)}))
        worker_fail("cannot write %s", path);
    free(path);
}

static void note_truth(struct hunt *hunt)
{
    struct reply *reply = last_reply(&hunt->dialogue);
    reply->chamber = hunt->game->hunter;
    reply->throws = hunt->throws;
    reply->is_revisit = hunt->visited & only(reply->chamber);
    reply->may_be_quiet = may_be_quiet_in(hunt, reply->chamber);
    hunt->visited |= only(reply->chamber);
    for (int passage = 0; passage < CAVE_PASSAGES; passage++)
        reply->near[passage] =
            hunt->game->hazards[hunt->test_cave.cave->leads[reply->chamber][passage]];
}

void hunt_begin(struct hunt *hunt, const struct launch *launch, const struct habits *habits,
                const struct scenario *scenario, int game)
{
    *hunt = (struct hunt){.habits = habits};
    test_cave_make(&hunt->test_cave, scenario, habits, game);
    hunt->game = cli_need(game_start(hunt->test_cave.cave, cave_usual_recipe().rules));
    write_cave_file(launch->folder, USUAL_CAVE_FILE, hunt->test_cave.text);
    if (habits->cave_file[0])
        write_cave_file(launch->folder, habits->cave_file, hunt->test_cave.text);
    dialogue_start(&hunt->dialogue, launch);
    hunt->dialogue.answers_letters = habits->answers_letters;
    dialogue_say(&hunt->dialogue, REPLY_START, habits->opening.text, 'm');
    note_truth(hunt);
}

void hunt_end(struct hunt *hunt)
{
    dialogue_end(&hunt->dialogue);
    cave_game_free(hunt->game);
    test_cave_free(&hunt->test_cave);
}

struct sentence lines_for(const struct habits *habits, enum reply_kind kind, int passage,
                          int chamber)
{
    static const char *const digits[] = {[NUMBERING_USUAL] = "123",
                                         [NUMBERING_FROM_ONE] = "123",
                                         [NUMBERING_FROM_ZERO] = "012",
                                         [NUMBERING_ROTATED] = "312",
                                         [NUMBERING_BACKWARDS] = "321"};
    const int *habit = habits->value;
    const bool throws = kind == REPLY_THROW;
    const int numbering = throws && habit[HABIT_THROW_NUMBERS] ? habit[HABIT_THROW_NUMBERS]
                                                               : habit[HABIT_MOVE_NUMBERS];
    const int pauses = throws ? habit[HABIT_PAUSES_AFTER_THROW]
                              : habit[HABIT_PAUSES_AFTER_MOVE] +
                                    (kind == REPLY_RIDE ? habit[HABIT_PAUSES_AFTER_RIDE] : 0);
    struct sentence lines =
        phrase("%c %d\n", throws ? 't' : 'm',
               numbering == NUMBERING_BY_CHAMBER ? chamber : digits[numbering][passage] - '0');
    for (int i = 0; i < pauses; i++) /* the space is what shows that the pause has come */
        lines = phrase("%s \n", lines.text);
    return lines;
}

/* Gives the command to the program and to the library's game. */
static void command(struct hunt *hunt, enum cave_action action, int target, char next)
{
    const int *habit = hunt->habits->value;
    const int *leads = hunt->test_cave.cave->leads[hunt->game->hunter];
    const int passage = passage_between(leads, target);
    cave_game_command(hunt->game, (struct cave_command){action, passage});
    const bool throws = action == CAVE_SHOOT,
               rides = !throws && hunt->game->phase == CAVE_AWAITS_CHANCE;
    if (throws && habit[HABIT_FOLLOWS_GRENADE])
        hunt->game->hunter = target;
    hunt->throws += throws;
    hunt->rides += rides;
    const enum reply_kind kind = throws ? REPLY_THROW : rides ? REPLY_RIDE : REPLY_MOVE;
    const struct sentence lines =
        lines_for(hunt->habits, kind, passage, target + hunt->test_cave.cave->first_number);
    dialogue_say(&hunt->dialogue, kind, lines.text, next);
    note_truth(hunt);
}

int report_score(const struct hunt *hunt, const struct reply *reply)
{
    const struct cave *cave = hunt->test_cave.cave;
    const int place = place_in(cave, reply->words, LEAST_SCORE, CAVE_NOWHERE);
    return place == CAVE_NOWHERE ? 0 : score_of(cave, place, chambers_named(reply->words));
}

static int reported_place(const struct hunt *hunt, int likely)
{
    return place_in(hunt->test_cave.cave, last_reply(&hunt->dialogue)->words,
                    hunt->habits->least_score, likely);
}

/* Returns the chamber that the last reply reports, or CAVE_NOWHERE. A report that is missing may
 * only be late, or behind a pause for some rare event. */
static int await_place(struct hunt *hunt, int likely)
{
    struct dialogue *dialogue = &hunt->dialogue;
    if (reported_place(hunt, likely) == CAVE_NOWHERE && !dialogue_linger(dialogue) &&
        is_listening(dialogue) && last_reply(dialogue)->kind == REPLY_RIDE &&
        hunt->habits->reports_rides)
        dialogue_press_enter(dialogue);
    return reported_place(hunt, likely);
}

/* False, with a game error, if the program has ended or reported no chamber. An end after the next
 * letter was read is allowed, since an r may end a program before its line is finished. */
static bool check_report(struct hunt *hunt, int place, const char *expected)
{
    if (!is_listening(&hunt->dialogue) && !(hunt->dialogue.letter_was_read && !has_broken(hunt)))
        return hunt_error(hunt, ERROR_ENDED, expected, "the program ended");
    return place != CAVE_NOWHERE ||
           hunt_error(hunt, ERROR_ENDED, expected, "no chamber was reported");
}

static bool step(struct hunt *hunt, int to, char next)
{
    const int from = hunt->game->hunter;
    const bool may_be_paused = last_reply(&hunt->dialogue)->kind == REPLY_THROW &&
                               reported_place(hunt, from) == CAVE_NOWHERE;
    command(hunt, CAVE_MOVE, to, next);
    if (may_be_paused && is_listening(&hunt->dialogue) && next == 'm' &&
        reported_place(hunt, to) == CAVE_NOWHERE) {
        hunt->game->hunter = from; /* a pause that only some throws have has taken that line */
        last_reply(&hunt->dialogue)->kind = REPLY_OTHER;
        command(hunt, CAVE_MOVE, to, next);
    }
    const int place = await_place(hunt, to);
    if (place == to && is_listening(&hunt->dialogue))
        return true;
    const struct sentence expected =
        phrase("passage %d of %s leads to %s, where it is safe",
               passage_between(hunt->test_cave.cave->leads[from], to) + 1, name_of(hunt, from),
               name_of(hunt, to));
    return check_report(hunt, place, expected.text) &&
           (place == to || hunt_error(hunt, ERROR_ELSEWHERE, expected.text,
                                      phrase("a report of %s", name_of(hunt, place)).text));
}

/* Searches out from the hunter through safe chambers. The caller frees the walk. */
static void explore(const struct hunt *hunt, int goal, struct walk *walk)
{
    const struct cave *cave = hunt->test_cave.cave;
    uint8_t barred[MAX_TEST_CAVE];
    memcpy(barred, hunt->game->hazards, (size_t)cave->size);
    for (int end = 0; end < cave->size && !hunt->habits->reads_all; end += cave->size - 1)
        barred[end] |= end == goal || end == cave_entry(cave) ? 0 : CAVE_PIT;
    cli_need_memory(walk_init(walk, cave, WALK_PATHS));
    walk_start(walk, hunt->game->hunter);
    walk_finish(walk, barred, CAVE_HAZARDS);
}

void hunt_measure(const struct hunt *hunt, int moves[MAX_TEST_CAVE])
{
    struct walk walk;
    explore(hunt, CAVE_NOWHERE, &walk);
    for (int chamber = 0; chamber < hunt->test_cave.cave->size; chamber++)
        moves[chamber] = walk.reached[chamber] ? walk_distance(&walk, chamber) : FAR_AWAY;
    walk_free(&walk);
}

/* The first step on a safe way to `goal`, or if the hunter is there, to any neighbour. */
static int step_toward(const struct hunt *hunt, int goal)
{
    const int here = hunt->game->hunter;
    struct walk walk;
    explore(hunt, goal, &walk);
    int next = goal == here && walk.count > 1 ? walk.order[1] : goal;
    if (next == here || !walk.reached[next])
        next = CAVE_NOWHERE;
    while (next != CAVE_NOWHERE && walk.came_from[next] != here)
        next = walk.came_from[next];
    walk_free(&walk);
    return next;
}

/* If the wrong letter has been typed already, the hunter steps out and back. */
bool hunt_walk(struct hunt *hunt, int chamber, char next)
{
    while (!hunt->error && (hunt->game->hunter != chamber || hunt->dialogue.letter != next)) {
        const int to = chamber == CAVE_NOWHERE ? chamber : step_toward(hunt, chamber);
        if (to == CAVE_NOWHERE)
            return hunt_error(hunt, ERROR_STUCK, "a safe way on", "the marker found none");
        step(hunt, to, (char)(to == chamber ? next : 'm'));
    }
    return !hunt->error;
}

bool hunt_step_out(struct hunt *hunt)
{
    return hunt_walk(hunt, step_toward(hunt, hunt->game->hunter), 'm');
}

bool hunt_revisit(struct hunt *hunt, int chamber)
{
    return (hunt->game->hunter != chamber || hunt_step_out(hunt)) && hunt_walk(hunt, chamber, 'm');
}

static int nearest_beside(const struct hunt *hunt, int chamber)
{
    int moves[MAX_TEST_CAVE], best = CAVE_NOWHERE;
    hunt_measure(hunt, moves);
    for (int passage = 0; passage < CAVE_PASSAGES; passage++) {
        const int side = hunt->test_cave.cave->leads[chamber][passage];
        if (moves[side] < (best == CAVE_NOWHERE ? FAR_AWAY : moves[best]))
            best = side;
    }
    return best;
}

static bool land(struct hunt *hunt, int roost)
{
    struct cave_game *game = hunt->game;
    await_place(hunt, CAVE_NOWHERE);
    const struct reply *ride = last_reply(&hunt->dialogue), *before = ride - 1;
    const struct habits *habits = hunt->habits;
    const int own =
        habits->hides_unvisited
            ? outer_name(ride->words, habits->names_own_last ? AFTER : BEFORE, only(roost))
            : CAVE_NOWHERE;
    const int place = own != CAVE_NOWHERE ? own
                                          : landing_in(game->cave, ride->words, habits->least_score,
                                                       roost, before->words, before->chamber);
    const struct sentence expected =
        phrase("the bats in %s carry the hunter to an empty chamber, which is "
               "then reported",
               name_of(hunt, roost));
    if (!check_report(hunt, place, expected.text))
        return false;
    if (game->hazards[place])
        return hunt_error(
            hunt, ERROR_ELSEWHERE, expected.text,
            phrase("a report of %s, which holds %s", name_of(hunt, place),
                   cave_hazard_word(cave_gravest_hazard(game->hazards[place]), CAVE_WORD_PHRASE))
                .text);
    int option = 0;
    for (int chamber = 0; chamber < place; chamber++)
        option += !game->hazards[chamber];
    cave_game_choose(game, option);
    note_truth(hunt);
    return true;
}

bool hunt_enter(struct hunt *hunt, int chamber)
{
    if (!hunt_walk(hunt, nearest_beside(hunt, chamber), 'm'))
        return false;
    hunt->has_acted = true;
    command(hunt, CAVE_MOVE, chamber, 'm');
    return hunt->game->phase != CAVE_AWAITS_CHANCE || land(hunt, chamber);
}

/* Whether the game goes on is seen at the next move, since a throw need not be followed by a
 * report. If it wakes a wumpus, the library's game is left awaiting chance. */
bool hunt_throw(struct hunt *hunt, int chamber)
{
    struct dialogue *dialogue = &hunt->dialogue;
    if (!hunt_walk(hunt, nearest_beside(hunt, chamber), 't'))
        return false;
    hunt->has_acted = true;
    command(hunt, CAVE_SHOOT, chamber, 'm');
    if (hunt->game->phase == CAVE_WON || hunt->game->phase == CAVE_LOST)
        return !has_broken(hunt) || hunt_error(hunt, ERROR_BROKE, "the game ends", "");
    if (hunt->habits->reports_throws && is_listening(dialogue) &&
        reported_place(hunt, hunt->game->hunter) == CAVE_NOWHERE)
        dialogue_press_enter(dialogue);
    return is_listening(dialogue) ||
           hunt_error(hunt, ERROR_ENDED,
                      phrase("the game goes on after a throw into %s, since a wumpus lives",
                             name_of(hunt, chamber))
                          .text,
                      "the program ended");
}

struct reply *hunt_say(struct hunt *hunt, const char *lines)
{
    hunt->has_acted = true;
    dialogue_say(&hunt->dialogue, REPLY_OTHER, lines, 'm');
    note_truth(hunt);
    return last_reply(&hunt->dialogue);
}

/* Whether the last reply, which reports `place`, is a turn of the same game. An ending may show the
 * whole map, which is no report, and a report at or beside the entry may be of a new game. */
static bool is_a_later_turn(const struct hunt *hunt, int place)
{
    const struct cave *cave = hunt->test_cave.cave;
    const int named = count_members(chambers_named(last_reply(&hunt->dialogue)->words));
    return is_listening(&hunt->dialogue) && place != CAVE_NOWHERE && named < cave->size - 1 &&
           place != cave_entry(cave) &&
           passage_between(cave->leads[cave_entry(cave)], place) == CAVE_NOWHERE;
}

static const char *prompt_in(const struct reply *reply)
{
    const char *last_line_end = strrchr(reply->shown, '\n');
    return last_line_end ? last_line_end + 1 : reply->shown;
}

/* Whether earlier moves have shown every line of the text. */
static bool is_as_usual(const struct hunt *hunt, const char *text)
{
    struct table usual = {0}, lines = {0};
    for (const struct reply *reply = hunt->dialogue.replies; reply < last_reply(&hunt->dialogue);
         reply++)
        if (reply->kind == REPLY_MOVE)
            add_lines(&usual, reply->shown);
    add_lines(&lines, text);
    const bool is_usual = count_new_lines(&lines, &usual, NULL) == 0;
    table_free(&usual);
    table_free(&lines);
    return is_usual;
}

/* A program that ends one turn late shows a report and its usual prompt first. One that has ended
 * has something new to say after its last name. */
static bool asks_for_a_command(const struct hunt *hunt)
{
    const struct reply *last = last_reply(&hunt->dialogue);
    return hunt->habits->least_score == FULL_SCORE &&
           is_a_later_turn(hunt, reported_place(hunt, hunt->game->hunter)) &&
           is_as_usual(hunt, last_line_with_a_name(last->shown)) &&
           strcmp(prompt_in(last), prompt_in(last - 1)) == 0;
}

bool hunt_goes_on(struct hunt *hunt)
{
    struct cave_game *game = hunt->game;
    if (hunt->error || !is_listening(&hunt->dialogue))
        return false;
    const int to = step_toward(hunt, game->hunter);
    game->phase = CAVE_AWAITS_HUNTER;
    if (asks_for_a_command(hunt))
        return true;
    if (to == CAVE_NOWHERE)
        return hunt_error(hunt, ERROR_STUCK, "a safe way on", "the marker found none");
    command(hunt, CAVE_MOVE, to, 'm');
    return is_a_later_turn(hunt, reported_place(hunt, to)) &&
           is_as_usual(hunt, last_line(last_reply(&hunt->dialogue)->shown));
}
