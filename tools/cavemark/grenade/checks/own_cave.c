/* Playing a student's own cave by its key.
 *
 * The key is a secret. So the game has a copy of the folder to itself, where the program can leave
 * nothing for another test to show, and all that is typed and shown goes only to the teacher. The
 * cave has real names, so a report is known by the first word of each. */
#include "cavemark/grenade/checks/checks.h"

#include <stdlib.h>
#include <string.h>

#include <cave/file.h>

#include "base/text.h"
#include "cavemark/harness/transcript.h"
#include "cavemark/run/scratch.h"
#include "cavemark/run/shown_text.h"
#include "cavemark/run/worker.h"
#include "common/cli/buffer.h"
#include "common/files/input.h"
#include "common/files/path.h"
#include "solve/prove/solution.h"

enum { MAX_COMMANDS = 200 };

struct key_game {
    const struct habits *habits;
    const struct cave *cave;
    struct cave_command commands[MAX_COMMANDS];
    int count;
    bool has_chance, is_won;
    struct dialogue dialogue;
    int here, before; /* the hunter's chamber, and the last one */
};

static void hear_step(void *context, const struct knowledge *known, const struct step *step)
{
    struct key_game *game = context;
    (void)known;
    if (game->count++ < MAX_COMMANDS)
        game->commands[game->count - 1] = step->command;
}

static void hear_chance(void *context, struct supposition supposed)
{
    (void)supposed;
    ((struct key_game *)context)->has_chance = true;
}

static void hear_ending(void *context, const struct knowledge *known, enum ending ending)
{
    (void)known;
    ((struct key_game *)context)->is_won = ending == ENDING_WON;
}

/* Returns why the cave cannot be played by its key, or NULL. */
static const char *find_key(struct key_game *game)
{
    struct puzzle puzzle = {0};
    if (game->cave &&
        study_puzzle(&puzzle, game->cave, cave_usual_recipe().rules, WITHOUT_STEPS) == CAVE_OK &&
        puzzle.grade <= CAVE_GRADE_LUCK)
        follow_solution(&puzzle, &(struct listener){hear_step, hear_chance, hear_ending, game});
    cave_route_free(&puzzle.route);
    return !game->is_won                ? "the student's cave has no key that wins"
           : game->has_chance           ? "the key to the student's cave depends on chance"
           : game->count > MAX_COMMANDS ? "the key to the student's cave is too long"
                                        : NULL;
}

static bool is_named(const struct key_game *game, int chamber)
{
    const char *name = cave_name(game->cave, chamber);
    char *word = words_of(name, strcspn(name, " "));
    const bool is_there = strstr(last_reply(&game->dialogue)->words, word);
    free(word);
    return is_there;
}

static bool are_neighbours_named(const struct key_game *game)
{
    bool are_named = true;
    for (int passage = 0; passage < CAVE_PASSAGES; passage++)
        are_named &= is_named(game, game->cave->leads[game->here][passage]);
    return are_named;
}

static char letter_of(const struct key_game *game, int command)
{
    return command < game->count && game->commands[command].action == CAVE_SHOOT ? 't' : 'm';
}

static void give(struct key_game *game, enum reply_kind kind, int passage, char next)
{
    const int *leads = game->cave->leads[game->here], target = leads[passage];
    if (game->habits->value[HABIT_SORTS_PASSAGES])
        passage = (leads[0] < target) + (leads[1] < target) + (leads[2] < target);
    dialogue_say(&game->dialogue, kind,
                 lines_for(game->habits, kind, passage, target + game->cave->first_number).text,
                 next);
    if (kind == REPLY_MOVE) {
        game->before = game->here;
        game->here = target;
    }
}

/* Whether a step back gets a whole report. One that a new game could give does not count. */
static bool goes_on(struct key_game *game)
{
    const int back = passage_between(game->cave->leads[game->here], game->before);
    if (!is_listening(&game->dialogue) || back == CAVE_NOWHERE ||
        game->cave->leads[cave_entry(game->cave)][back] == game->before)
        return false;
    give(game, REPLY_MOVE, back, 'm');
    return is_listening(&game->dialogue) && are_neighbours_named(game);
}

/* Returns what went wrong, which is empty after a win. */
static struct sentence follow_key(struct key_game *game)
{
    struct dialogue *dialogue = &game->dialogue;
    dialogue->answers_letters = game->habits->answers_letters;
    dialogue_say(dialogue, REPLY_START, game->habits->opening.text, letter_of(game, 0));
    for (int i = 0; i < game->count; i++) {
        const bool throws = letter_of(game, i) == 't';
        if (!is_listening(dialogue))
            return phrase("It ended before command %d.", i + 1);
        give(game, throws ? REPLY_THROW : REPLY_MOVE, game->commands[i].passage,
             letter_of(game, i + 1));
        if (!throws && !is_named(game, game->here) && !are_neighbours_named(game))
            dialogue_linger(dialogue);
        if (!throws && !is_named(game, game->here) && !are_neighbours_named(game))
            return phrase("Command %d brought no report of the chamber that it leads to.", i + 1);
    }
    return phrase("%s", dialogue->process.state > PROCESS_EXITED
                            ? "It crashed or hung at the last throw."
                        : goes_on(game) ? "It went on after the last throw."
                                        : "");
}

static void tell_teacher(struct evidence *evidence, const struct key_game *game, const char *fault)
{
    struct buffer aside;
    FILE *out = buffer_open(&aside);
    fprintf(out, "%s\n", *fault ? fault : "Won.");
    for (int i = 0; i < game->count; i++)
        fprintf(out, "%s%c %d", i ? ", " : "The key: ", letter_of(game, i),
                game->commands[i].passage + 1);
    fputc('\n', out);
    const size_t used =
        (size_t)snprintf(evidence->aside, sizeof evidence->aside, "%s", buffer_close(&aside));
    if (*fault && used + 1 < sizeof evidence->aside)
        write_output(evidence->aside + used, sizeof evidence->aside - used,
                     last_reply(&game->dialogue)->shown, ENDING_LINES);
    free(aside.text);
}

static void play_apart(struct trial *trial, struct key_game *game, struct span text)
{
    const struct run_config *config = trial->config;
    const char *other_name = game->habits->cave_file;
    char *folder = cli_need(text_format("%s-own", config->folder)),
         *file = path_join(folder, *other_name ? other_name : USUAL_CAVE_FILE);
    if (!scratch_copy(config->folder, folder, NULL) || !scratch_write(file, text))
        worker_fail("cannot write in %s", folder);
    game->here = game->before = cave_entry(game->cave);
    dialogue_start(&game->dialogue, &(struct launch){config->command, folder, config->limits, true,
                                                     chance_for(trial->marking, trial->test, 0)});
    const struct sentence fault = follow_key(game);
    tell_teacher(trial->evidence, game, fault.text);
    dialogue_end(&game->dialogue);
    if (*fault.text) {
        trial->verdict = VERDICT_FAILED;
        snprintf(trial->evidence->detail, sizeof trial->evidence->detail,
                 "Expected: a win.\nSeen: none. The game is not shown, since it would give the key "
                 "away.\n");
    }
    scratch_remove(folder);
    free(folder);
    free(file);
}

void play_own_cave(struct trial *trial)
{
    enum { MOST_BYTES = 1 << 26 };
    FILE *in = trial->config->own_cave ? fopen(trial->config->own_cave, "r") : NULL;
    if (!in) {
        trial_skip(trial, "the set has no cave for this student");
        return;
    }
    struct buffer text;
    struct cave_report *report = NULL;
    buffer_read(&text, in, MOST_BYTES);
    rewind(in);
    cave_read(in, NULL, &report);
    fclose(in);
    struct key_game game = {trial->habits, .cave = report ? report->cave : NULL};
    const char *obstacle = find_key(&game);
    if (obstacle)
        trial_skip(trial, obstacle);
    else
        play_apart(trial, &game, (struct span){text.text, text.length});
    cave_report_free(report);
    free(text.text);
}
