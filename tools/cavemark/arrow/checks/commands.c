/* Getting past an introduction, and finding which commands a program takes.
 *
 * A line is taken for a command if another line would have got another reply in the same game. At
 * each question of an introduction every usual answer is tried, and the first that brings a new
 * last line is kept. */
#include "cavemark/arrow/checks/checks.h"

#include <string.h>

#include "base/array.h"
#include "cavemark/arrow/play/phrases.h"
#include "cavemark/run/worker.h"

enum { MAX_QUESTIONS = 6, CAVES_TRIED = 12, FEW_CAVES = 4 };

static const char *const answers[] = {"y", "", "1", "yes", "2", "n", "20"};
static const char *const moves[] = {"Move", "move", "m", "MOVE", "M"};
static const char *const shots[] = {"Fire", "fire", "f", "FIRE", "F", "Shoot", "shoot"};

static const struct recording *say(const struct judge *judge, int cave, const char *word,
                                   int number)
{
    return record_game(judge->marking, judge->config, cave, "",
                       phrase("%s %d\n", word, number).text);
}

/* Whether a command gets another reply than nonsense does. */
static bool takes_word(const struct judge *judge, const char *word)
{
    for (int cave = 0; cave < 3 && judge->notes->hangs == 0; cave++) {
        const struct recording *game = say(judge, cave, word, 1),
                               *refused = say(judge, cave, NONSENSE, 1);
        if (!(game->fault && refused->fault) && !are_same_replies(game, refused, 1))
            return true;
    }
    return false;
}

/* A question may answer any two words differently, but not two numbers that follow the same word.
 */
static bool takes_moves(const struct judge *judge)
{
    const char *move = judge->notes->move;
    for (int cave = 0, caves = takes_word(judge, move) ? CAVES_TRIED : 0; cave < caves; cave++)
        if (!are_same_replies(say(judge, cave, move, 1), say(judge, cave, move, 2), 1))
            return true;
    return false;
}

static const struct recording *open_with(const struct judge *judge, const char *opening)
{
    struct arrow_notes *notes = judge->notes;
    notes->opening = phrase("%s", opening);
    const struct recording *game = record_game(judge->marking, judge->config, 0, "", "");
    if (!game->fault && notes->opening_count < MAX_OPENINGS)
        notes->introductions[notes->opening_count++] = *game->shown;
    return game;
}

/* Whether an answer only brought a complaint, such as "Please type 1 or 2", which it brings again.
 * The game's own prompt comes again too, but takes moves. */
static bool is_asked_again(const struct judge *judge, const char *opening, const char *answer,
                           const struct recording *game)
{
    judge->notes->opening = phrase("%s%s\n", opening, answer);
    const struct recording *twice = record_game(judge->marking, judge->config, 0, "", "");
    judge->notes->opening = phrase("%s", opening);
    return gist_of(last_line_of(*twice->shown)) == gist_of(last_line_of(*game->shown)) &&
           !takes_moves(judge);
}

/* Until one has, every answer is tried, since any of them may bring the rules. */
static bool has_long_introduction(const struct judge *judge)
{
    enum { LONG = 600 };
    for (int i = 0; i < judge->notes->opening_count; i++)
        if (strlen(judge->notes->introductions[i]) > LONG)
            return true;
    return false;
}

/* Leaves the opening with one more answer. False if none gets any further. */
static bool answer_question(const struct judge *judge)
{
    const struct sentence before = judge->notes->opening;
    const uint64_t question = gist_of(last_line_of(*open_with(judge, before.text)->shown));
    struct sentence best = before;
    bool is_found = false;
    for (int i = 0; i < COUNT_OF(answers) && judge->notes->hangs == 0 &&
                    !(is_found && has_long_introduction(judge));
         i++) {
        const struct sentence longer = phrase("%s%s\n", before.text, answers[i]);
        const struct recording *game = open_with(judge, longer.text);
        if (!is_found && !game->is_over && gist_of(last_line_of(*game->shown)) != question &&
            !is_asked_again(judge, longer.text, answers[i], game)) {
            best = longer;
            is_found = true;
        }
    }
    judge->notes->opening = best;
    return is_found;
}

static bool find_opening(const struct judge *judge)
{
    open_with(judge, "");
    for (int questions = 0; !takes_moves(judge); questions++)
        if (judge->notes->hangs > 0 || questions == MAX_QUESTIONS || !answer_question(judge))
            return false;
    return true;
}

enum verdict check_start(struct judge *judge)
{
    struct arrow_notes *notes = judge->notes;
    notes->first_tunnel = 1;
    notes->fire = shots[0];
    for (int i = 0; i < COUNT_OF(moves) && notes->hangs == 0; i++) {
        notes->move = moves[i];
        if (find_opening(judge))
            return VERDICT_PASSED;
    }
    judge->result->hangs = notes->hangs;
    notes->move = moves[0];
    notes->opening = phrase("%s", "");
    const struct recording *game = say(judge, 0, moves[0], 1);
    const struct sentence seen =
        phrase("%s", game->fault        ? game->fault
                     : game->count == 1 ? "it ended before it read a command"
                                        : "Move 1 and Move 2 always get the same reply, even after "
                                          "answers such as Enter, y and 1");
    fail_in_game(judge, "a game that waits for a command such as Move 1", seen.text, game, NULL);
    snprintf(judge->result->evidence.summary, sizeof judge->result->evidence.summary,
             "it does not start: %.300s", seen.text);
    return VERDICT_FAILED;
}

static uint64_t gist_of_game(const struct recording *game)
{
    uint64_t gist = 0;
    for (int i = 0; i < game->count; i++)
        gist = 31 * gist + gist_of(span_of(game->shown[i]));
    return gist;
}

static const struct recording *wander(const struct judge *judge, int cave)
{
    const char *move = judge->notes->move;
    return record_game(
        judge->marking, judge->config, cave, "",
        phrase("%s 1\n%s 2\n%s 2\n%s 1\n%s 1\n%s 1\n", move, move, move, move, move, move).text);
}

/* Everything after this rests on playing a game again. */
static void insist_on_repeats(const struct judge *judge)
{
    for (int cave = 0; cave < FEW_CAVES; cave++) {
        const struct recording *game = wander(judge, cave);
        if (judge->marking->is_unpinned || gist_of_game(game) != gist_of_game(wander(judge, cave)))
            worker_give_up(UNREPEATED);
        if (game->count > 2)
            note_command_prompt(judge->notes, *game->shown);
    }
}

static enum verdict fail_to_take(struct judge *judge, const char *wanted, const char *taken)
{
    judge->result->is_worked_round = taken;
    return fail_in_game(judge, phrase("%s 1 is a command, spelt just so", wanted).text,
                        taken ? phrase("it is refused, and only %s 1 is taken", taken).text
                              : "it is refused",
                        say(judge, 0, wanted, 1), NULL);
}

enum verdict check_move(struct judge *judge)
{
    insist_on_repeats(judge);
    return judge->notes->move == moves[0] ? VERDICT_PASSED
                                          : fail_to_take(judge, moves[0], judge->notes->move);
}

enum verdict check_fire(struct judge *judge)
{
    for (int i = 0; i < COUNT_OF(shots); i++)
        if (takes_word(judge, shots[i])) {
            judge->notes->fire = shots[i];
            return i == 0 ? VERDICT_PASSED : fail_to_take(judge, shots[0], shots[i]);
        }
    return fail_to_take(judge, shots[0], NULL);
}

/* Whether a move always crashes, or gets the reply of two numbers that are no tunnel's. */
static bool is_refused(const struct judge *judge, int number)
{
    const char *move = judge->notes->move;
    for (int cave = 0; cave < FEW_CAVES; cave++) {
        const struct recording *game = say(judge, cave, move, number);
        if (!game->fault && (gist_of_game(game) != gist_of_game(say(judge, cave, move, 7)) ||
                             gist_of_game(game) != gist_of_game(say(judge, cave, move, 8))))
            return false;
    }
    return true;
}

enum verdict check_tunnels(struct judge *judge)
{
    if (!is_refused(judge, TUNNELS))
        return VERDICT_PASSED;
    const struct recording *game = say(judge, 0, judge->notes->move, TUNNELS);
    judge->result->is_worked_round = !is_refused(judge, 0);
    judge->notes->first_tunnel = !judge->result->is_worked_round;
    return fail_in_game(judge, "a move through tunnel 3",
                        judge->result->is_worked_round ? "the tunnels are taken as 0, 1 and 2"
                        : game->fault                  ? game->fault
                                                       : "it is refused",
                        game, NULL);
}

enum verdict check_random_game(struct judge *judge)
{
    enum { CAVES = 40 };
    const struct recording *first = wander(judge, 0), *last = first;
    for (int cave = 1; cave < CAVES; cave++)
        if (gist_of_game(last = wander(judge, cave)) != gist_of_game(first))
            return VERDICT_PASSED;
    return fail_in_game(
        judge, "another cave each time that the program is started",
        phrase("the same commands got the same replies in %d games; is the generator seeded?",
               CAVES)
            .text,
        first, last);
}

/* It may ask whether the player is sure, offer another game, or go back to a menu. */
enum verdict check_quit(struct judge *judge)
{
    static const char *const ways[] = {QUIT_LINE, QUIT_LINE "n\n", QUIT_LINE "y\nn\n",
                                       QUIT_LINE "yes\nno\n"};
    int cave = 0;
    while (cave < CAVES_TRIED && record_game(judge->marking, judge->config, cave, "", "")->is_over)
        cave++;
    for (int i = 0; i < COUNT_OF(ways); i++) {
        const struct recording *game =
            record_game(judge->marking, judge->config, cave, "", ways[i]);
        if (game->has_exited)
            return VERDICT_PASSED;
    }
    const struct recording *moved =
                               record_game(judge->marking, judge->config, cave, "",
                                           phrase(QUIT_LINE "%s 1\n", judge->notes->move).text),
                           *refused = record_game(judge->marking, judge->config, cave, "",
                                                  QUIT_LINE NONSENSE " 1\n");
    return moved->count > 2 && are_same_replies(moved, refused, 2)
               ? VERDICT_PASSED
               : fail_in_game(judge, "quit ends the game",
                              moved->fault ? moved->fault : "the game went on", moved, NULL);
}
