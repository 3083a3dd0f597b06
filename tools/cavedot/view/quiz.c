/* The hunter is played through the commands of --after, or else through the answer key as far as
 * its first shot. What they know at that moment is copied into a small cave of its own, with a
 * chamber for each place that they have seen. The page is drawn from that cave alone. */
#include "cavedot/view/quiz.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "common/cli/buffer.h"
#include "common/cli/cli.h"
#include "play/chalk.h"
#include "rules/typed_command.h"
#include "rules/validity.h"
#include "solve/deduce/count_wumpi.h"
#include "solve/explain/key.h"

#define UNMARKED "?" /* the name of a place that has neither a name, a number nor a chalk mark */

struct quiz {
    const struct cave *cave; /* only ever asked for the name that a label stands for */
    enum cave_rules rules;
    const struct view *view;
    struct page_facts *facts;
    struct buffer story;
    int commands;
    bool is_set;
};

/* Numbers the places in the order seen, less any stand-in that has given way to a real one. Returns
 * how many got a number. */
static int number_places(const struct knowledge *known, int chamber_of[])
{
    int count = 0;
    for (int i = 0; i < known->count; i++) {
        const struct place *place = &known->places[i];
        const bool is_shown =
            place->label != UNLABELLED ||
            passage_between(known->places[place->next[0]].next, i) != CAVE_NOWHERE;
        chamber_of[i] = is_shown ? count++ : CAVE_NOWHERE;
    }
    return count;
}

/* Names a chamber of the quiz. In a game with neither names nor numbers, the hunter is taken to
 * have chalked a mark in each place visited; `marks` counts those places. */
static void name_place(const struct quiz *quiz, const struct place *place, int chamber, int *marks)
{
    const struct cave_rules_info *words = quiz->facts->words;
    struct chalk_mark mark = chalk_mark(*marks);
    if (words->has_numbers)
        snprintf(mark.text, sizeof mark.text, "%d", place->label + quiz->cave->first_number);
    const char *name = tells_names(words)                     ? cave_name(quiz->cave, place->label)
                       : place->visited || words->has_numbers ? mark.text
                                                              : UNMARKED;
    *marks += place->visited;
    cli_need_memory(model_set_name(quiz->facts->cave, chamber, name, strlen(name)));
}

static void copy_place(struct page_facts *facts, const struct place *place, int chamber,
                       const int chamber_of[])
{
    for (int passage = 0; passage < CAVE_PASSAGES; passage++)
        facts->cave->leads[chamber][passage] =
            place->visited ? chamber_of[place->next[passage]] : CAVE_NOWHERE;
    facts->cave->contents[chamber] = (chamber == 0 ? CAVE_HUNTER : 0) |
                                     (place->has_bats ? CAVE_BATS : 0) |
                                     (place->visited ? 0 : MARK_MISSING);
    facts->chambers[chamber].warnings = place->warnings;
    facts->chambers[chamber].is_stale = place->visited && !place->is_current;
}

/* Marks the places that must hold a wumpus. An easy cave's key never counts the wumpi, but a
 * student may, and so prove more. */
static void mark_lairs(struct page_facts *facts, const struct knowledge *known,
                       const int chamber_of[])
{
    struct knowledge counted;
    cli_need_memory(knowledge_clone(&counted, known));
    if (counted.sees_beyond)
        count_wumpi(&counted);
    for (int i = 0; i < counted.count; i++)
        if (counted.places[i].has_wumpus)
            facts->chambers[chamber_of[i]].is_lair = true;
    facts->is_stalled = located_wumpus(&counted) == NO_PLACE;
    knowledge_free(&counted);
}

static void take_snapshot(struct quiz *quiz, const struct knowledge *known, int here)
{
    int *chamber_of = cli_need(array_new(known->count, sizeof *chamber_of));
    struct cave *seen = cli_need(model_new(number_places(known, chamber_of), 0));
    struct page_facts *facts = quiz->facts;
    *facts = page_facts_new(seen, quiz->rules, quiz->view);
    facts->wumpi = known->wumpi;
    facts->ammunition = known->ammunition;
    for (int i = 0, marks = 0; i < known->count; i++)
        if (chamber_of[i] != CAVE_NOWHERE) {
            copy_place(facts, &known->places[i], chamber_of[i], chamber_of);
            name_place(quiz, &known->places[i], chamber_of[i], &marks);
        }
    mark_lairs(facts, known, chamber_of);
    facts->chambers[chamber_of[here]].tag = "HERE";
    quiz->is_set = true;
    free(chamber_of);
}

static void tell_command(struct quiz *quiz, struct command_text command)
{
    fprintf(quiz->story.stream, "%s%s", quiz->commands++ ? ", " : "", command.text);
}

static void hear_step(void *context, const struct knowledge *known, const struct step *step)
{
    struct quiz *quiz = context;
    if (!quiz->is_set && step->command.action == CAVE_SHOOT)
        take_snapshot(quiz, known, step->plan.from);
    if (!quiz->is_set)
        tell_command(quiz, command_text(step->command, quiz->cave, quiz->rules,
                                        known->places[step->plan.from].label));
}

/* Before the first shot only bats leave anything to chance. */
static void hear_chance(void *context, struct supposition ride)
{
    struct quiz *quiz = context;
    if (!quiz->is_set)
        fprintf(quiz->story.stream, " (carried by bats to %s)",
                cave_name(quiz->cave, ride.destination));
}

static void hear_ending(void *context, const struct knowledge *known, enum ending ending)
{
    struct quiz *quiz = context;
    (void)ending;
    if (!quiz->is_set)
        take_snapshot(quiz, known, known->here);
}

static void follow_key(struct quiz *quiz, const char *path)
{
    const struct listener listener = {hear_step, hear_chance, hear_ending, quiz};
    struct puzzle puzzle;
    struct buffer key;
    cli_need_memory(study_puzzle(&puzzle, quiz->cave, quiz->rules, WITHOUT_STEPS) == CAVE_OK &&
                    write_reasoning(buffer_open(&key), &puzzle, &listener) == CAVE_OK);
    free(buffer_close(&key));
    cave_route_free(&puzzle.route);
    if (!quiz->is_set)
        cli_remark("%s: no quiz, since it has no reasoning to follow: give commands with --after",
                   path);
}

/* Plays one command of --after. Returns why the quiz cannot follow it, or NULL if the hunter can
 * play on. */
static const char *obey(struct quiz *quiz, struct playout *playout,
                        const struct typed_command *typed)
{
    struct turn turn;
    if (turn_for_typed(&turn, typed, quiz->cave, quiz->rules, playout->game->hunter) != NOT_REFUSED)
        return "is one that the game would refuse";
    playout_turn(playout, turn);
    if (playout->game->phase == CAVE_AWAITS_CHANCE)
        return turn_has(&playout->turn, CAVE_EVENT_CARRIED)
                   ? "meets bats, so chance decides the rest"
                   : "disturbs a wumpus, so chance decides the rest";
    if (playout->game->phase != CAVE_AWAITS_HUNTER)
        return "ends the game";
    cli_need_memory(playout_learn(playout));
    tell_command(quiz, typed_text(typed, quiz->rules));
    if (turn_has(&playout->turn, CAVE_EVENT_KILLED))
        fputs(" (killed a wumpus)", quiz->story.stream);
    return NULL;
}

/* Reads the next command of *list and moves past it, or returns false at the list's end. Exits if
 * the command is mistyped. */
static bool next_typed(const char **list, const struct cave_rules_info *words,
                       struct typed_command *typed)
{
    const char *text = *list + strspn(*list, ",; \t\r\n");
    if (!*text)
        return false;
    *list = read_typed_command(text, words, typed);
    if (!*list || typed->count == 0 || is_digit(**list))
        cli_usage_error("--after takes commands such as 'm 1, %c 3', not '%.*s'",
                        *words->commands[CAVE_SHOOT], (int)strcspn(text, ",;"), text);
    return true;
}

static void follow_commands(struct quiz *quiz, const char *list, const char *path)
{
    struct playout playout;
    cli_need_memory(playout_start(&playout, quiz->cave, quiz->rules, CAVE_GRADE_MEDIUM));
    const char *trouble = NULL;
    struct typed_command typed;
    int given = 0;
    for (; !trouble && next_typed(&list, cave_describe_rules(quiz->rules), &typed); given++)
        trouble = obey(quiz, &playout, &typed);
    if (trouble)
        cli_remark("%s: no quiz, since command %d of --after, '%s', %s", path, given,
                   typed_text(&typed, quiz->rules).text, trouble);
    else
        take_snapshot(quiz, &playout.known, playout.known.here);
    playout_free(&playout);
}

static bool can_be_set(const struct cave *cave, enum cave_rules rules, const char *path)
{
    enum cave_status status = require_valid_cave(cave, rules);
    const char *cause = "only a valid cave has one";
    if (status == CAVE_OK && cave_describe_rules(rules)->has_names) {
        status = require_distinct_chambers(cave, rules);
        cause = "the hunter cannot tell two chambers with one name apart";
    }
    cli_need_memory(status != CAVE_NO_MEMORY);
    if (status != CAVE_OK)
        cli_remark("%s: no quiz, since %s", path, cause);
    return status == CAVE_OK;
}

bool set_quiz(struct page_facts *facts, const struct view *view, const struct cave *cave,
              enum cave_rules rules, const char *after, const char *path)
{
    struct typed_command typed;
    for (const char *list = after; list && next_typed(&list, cave_describe_rules(rules), &typed);)
        continue; /* a mistyped list is a usage error, whatever the cave */
    if (!can_be_set(cave, rules, path))
        return false;
    struct quiz quiz = {cave, rules, view, .facts = facts};
    buffer_open(&quiz.story);
    if (after)
        follow_commands(&quiz, after, path);
    else
        follow_key(&quiz, path);
    facts->story = buffer_close(&quiz.story);
    return quiz.is_set;
}

/* An unmarked place is known only by the one passage that leads to it. */
static void put_way_to(FILE *out, const struct page_facts *facts, int place)
{
    for (int from = 0; from < facts->cave->size; from++) {
        const int passage = passage_between(facts->cave->leads[from], place);
        if (passage != CAVE_NOWHERE)
            fprintf(out, " through %s %d of %s", facts->words->passage, passage + 1,
                    cave_name(facts->cave, from));
    }
}

static void put_place(FILE *out, const struct page_facts *facts, int place)
{
    const char *name = cave_name(facts->cave, place);
    if (facts->words->has_numbers)
        fprintf(out, "%s ", facts->words->chamber);
    fputs(name, out);
    if (!facts->words->has_names && strcmp(name, UNMARKED) == 0)
        put_way_to(out, facts, place);
}

char *quiz_answer(const struct page_facts *facts)
{
    struct buffer answer;
    FILE *out = buffer_open(&answer);
    for (int place = 0, given = 0; place < facts->cave->size; place++)
        if (facts->chambers[place].is_lair) {
            fputs(given++ ? " · " : "", out);
            put_place(out, facts, place);
        }
    return buffer_close(&answer);
}
