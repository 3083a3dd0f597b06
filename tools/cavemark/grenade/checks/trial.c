#include "cavemark/grenade/checks/trial.h"

#include <assert.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/table.h"
#include "base/text.h"
#include "cavemark/grenade/checks/evidence.h"
#include "cavemark/run/worker.h"
#include "common/cli/cli.h"

enum { LAST_TURNS = 3, MOST_TURNS = 8, LAST_LINES = 48, GAMES_PER_RETRY = 7, GAMES_APART = 1000 };

/* Returns the first of `tests` that has not passed, or -1. A test may ask only about the tests that
 * it comes after, or the answer would be a matter of timing. */
static int first_blocker(const struct trial *trial, test_set tests)
{
    assert(!(tests & ~with_prerequisites(trial->marking->assignment, only(trial->test))));
    return first_not_passed(trial->marking, tests);
}

bool have_passed(const struct trial *trial, const char *names)
{
    return first_blocker(trial, tests_named(trial->marking->assignment, names)) < 0;
}

void trial_skip(struct trial *trial, const char *why)
{
    if (trial->verdict)
        return;
    trial->verdict = VERDICT_SKIPPED;
    snprintf(trial->evidence->detail, sizeof trial->evidence->detail, "%s", why);
}

/* Returns the reply at which the evidence starts: a few turns before `last`, or more so as to take
 * in a recent throw or ride. */
static const struct reply *first_to_show(const struct reply *first, const struct reply *last)
{
    for (int back = 0; back < MOST_TURNS && back <= last - first; back++)
        if (last[-back].kind == REPLY_THROW || last[-back].kind == REPLY_RIDE)
            return last - min_int((int)(last - first), max_int(back + 1, LAST_TURNS - 1));
    return last - min_int((int)(last - first), LAST_TURNS - 1);
}

void trial_suspect(struct trial *trial, const struct reply *reply, const char *expected,
                   const char *seen)
{
    const struct dialogue *dialogue = &trial->hunt.dialogue;
    struct evidence *evidence = trial->evidence;
    const struct reply *first = dialogue->replies, *last = reply ? reply : last_reply(dialogue);
    const size_t used =
        (size_t)snprintf(evidence->detail, sizeof evidence->detail,
                         "Expected: %s.\nSeen: %s.\nThe last turns:\n", expected, seen);
    write_turns(evidence->detail + used, sizeof evidence->detail - used, first_to_show(first, last),
                last, LAST_LINES);
    write_turns(evidence->transcript, sizeof evidence->transcript, first, last_reply(dialogue),
                INT_MAX);
    snprintf(evidence->summary, sizeof evidence->summary, "%s", seen);
    evidence->chance = trial->chance;
    write_typed(evidence->commands, sizeof evidence->commands, dialogue);
    snprintf(evidence->cave, sizeof evidence->cave, "%s", trial->hunt.test_cave.text);
}

void trial_fail(struct trial *trial, const struct reply *reply, const char *expected,
                const char *seen)
{
    if (trial->verdict)
        return;
    trial->verdict = VERDICT_FAILED;
    trial_suspect(trial, reply, expected, seen);
}

bool trial_is_sound(struct trial *trial)
{
    const struct hunt *hunt = &trial->hunt;
    if (!hunt->error || trial->verdict)
        return !trial->verdict;
    if (hunt->error == ERROR_STUCK) {
        trial_skip(trial, "the marker could find no safe way through the cave");
        return false;
    }
    trial_fail(trial, NULL, hunt->expected.text, hunt->seen.text);
    if (!hunt->has_acted && !trial->method->judges_walking) {
        trial->verdict = VERDICT_SKIPPED;
        trial->was_derailed = true;
    }
    return false;
}

static void end_game(struct trial *trial)
{
    if (!trial->is_playing)
        return;
    const bool has_hung = trial->hunt.dialogue.process.state == PROCESS_TIMED_OUT;
    trial->has_hung |= has_hung;
    trial->marking->results[trial->test].hangs += has_hung;
    hunt_end(&trial->hunt);
    trial->is_playing = false;
}

static bool has_time(struct trial *trial)
{
    const char *reason = reason_to_stop(trial->marking, trial->test);
    if (reason)
        trial_skip(trial, reason);
    return !trial->verdict;
}

bool trial_begin(struct trial *trial, const struct scenario *scenario, int game)
{
    const struct marking *marking = trial->marking;
    const bool is_too_much = plural_hazards(scenario) & trial->habits->miscounted;
    const test_set needs = tests_named(marking->assignment, scenario->needs) |
                           tests_named(marking->assignment, is_too_much ? "several-hazards" : NULL);
    const int blocker = first_blocker(trial, needs);
    if (blocker >= 0 && !trial->is_playing && !trial->verdict) {
        trial->verdict = VERDICT_SKIPPED;
        note_blocker(trial->evidence, marking, blocker);
    }
    if (blocker >= 0 || !has_time(trial))
        return false;
    end_game(trial);
    trial->chance =
        chance_for(marking, trial->test, trial->first_game * GAMES_APART + trial->games++);
    const struct run_config *config = trial->config;
    hunt_begin(
        &trial->hunt,
        &(struct launch){config->command, config->folder, config->limits, true, trial->chance},
        trial->habits, scenario, trial->first_game + game);
    trial->is_playing = true;
    trial->marking->games++;
    return true;
}

void trial_await_new_seed(const struct trial *trial)
{
    if (trial->marking->lacks_library)
        await_new_second();
}

static uint64_t hash_of_replies(const struct trial *trial)
{
    uint64_t hash = 0;
    FOR_EACH_REPLY (reply, trial)
        if (reply->kind != REPLY_START) /* which may have an echo, if the program turns that on */
            hash = 31 * hash + hash_bytes(reply->words, strlen(reply->words));
    return hash;
}

void trial_check_pinning(struct trial *trial, void (*play)(struct trial *trial))
{
    uint64_t hashes[2];
    for (int i = 0, game = trial->games; i < 2; i++) {
        trial->games = game;
        if (trial->marking->is_unpinned || !trial_begin(trial, trial->method->scenarios, 0))
            return;
        play(trial);
        hashes[i] = hash_of_replies(trial);
    }
    trial->marking->is_unpinned |= hashes[0] != hashes[1];
}

/* A known fault may hide the evidence in one game, so the passages are turned round to find it. */
static bool needs_game(const struct trial *trial, int game)
{
    const struct method *method = trial->method;
    return game < max_int(method->games, 1) ||
           (method->unseen && !trial->has_seen && game < CAVE_PASSAGES);
}

static void follow_scripts(struct trial *trial)
{
    const struct method *method = trial->method;
    for (const struct scenario *scenario = method->scenarios;
         scenario < method->scenarios + MAX_SCENARIOS && scenario->contents; scenario++)
        for (int game = 0; needs_game(trial, game) && trial_begin(trial, scenario, game); game++) {
            hunt_follow(&trial->hunt, scenario->script);
            if (trial_is_sound(trial) && method->judge)
                method->judge(trial);
        }
}

static struct trial attempt(struct trial trial)
{
    (trial.method->play ? trial.method->play : follow_scripts)(&trial);
    end_game(&trial);
    if (trial.method->unseen && !trial.has_seen)
        trial_skip(&trial, trial.method->unseen);
    if (!trial.verdict)
        trial.verdict = VERDICT_PASSED;
    return trial;
}

/* Returns the first workaround with which the test passes, and leaves its habit set; or NULL. The
 * evidence stays that of the first failure. */
static const struct workaround *find_workaround(struct trial fresh)
{
    const struct workaround *next = fresh.method->workarounds;
    fresh.evidence = cli_need(malloc(sizeof *fresh.evidence));
    for (; next->habit != HABIT_NONE; next++) {
        int *value = &fresh.habits->value[next->habit];
        *value = next->value;
        if (attempt(fresh).verdict == VERDICT_PASSED)
            break;
        *value = 0;
    }
    free(fresh.evidence);
    return next->habit == HABIT_NONE ? NULL : next;
}

static void note_fault(struct evidence *evidence, const char *fault)
{
    char *detail = cli_need(strdup(evidence->detail));
    const int room = (int)(sizeof evidence->detail - strlen(fault)) - 32;
    snprintf(evidence->detail, sizeof evidence->detail, "Cause: %s.\n%.*s", fault,
             (int)strlen(detail) > room ? (int)text_whole_characters(detail, (size_t)room) : room,
             detail);
    snprintf(evidence->summary, sizeof evidence->summary, "%s", fault);
    free(detail);
}

enum verdict play_trial(struct marking *marking, int test, const struct run_config *config)
{
    struct test_result *result = &marking->results[test];
    const struct trial fresh = {test,    marking->assignment->tests[test].method,
                                marking, marking->notes,
                                config,  .evidence = &result->evidence};
    struct trial done = attempt(fresh);
    for (int retry = 1; retry <= fresh.method->retries && done.verdict == VERDICT_FAILED &&
                        done.hunt.error && !done.has_hung;
         retry++) {
        struct trial again = fresh;
        again.first_game = retry * GAMES_PER_RETRY;
        done = attempt(again);
    }
    result->was_derailed = done.was_derailed;
    const struct workaround *found =
        done.verdict == VERDICT_FAILED && !done.has_hung && fresh.method->workarounds
            ? find_workaround(fresh)
            : NULL;
    if (found && found->fault)
        note_fault(&result->evidence, found->fault);
    else if (done.cause.text[0])
        note_fault(&result->evidence, done.cause.text);
    result->is_worked_round = found || (done.cause.text[0] && fresh.habits->cave_file[0]);
    return found && !found->fault ? VERDICT_PASSED : done.verdict;
}
