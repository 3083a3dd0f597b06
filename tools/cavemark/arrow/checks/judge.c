#include "cavemark/arrow/checks/judge.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

#include "base/array.h"
#include "base/text.h"
#include "cavemark/harness/transcript.h"
#include "cavemark/run/worker.h"
#include "common/cli/buffer.h"

enum { LAST_TURNS = 4, LAST_LINES = 28 };

static void judge_apart(void *context)
{
    struct judge *judge = context;
    const struct test *test =
        &judge->marking->assignment->tests[judge->result - judge->marking->results];
    judge->result->verdict = ((const struct arrow_method *)test->method)->judge(judge);
}

/* A test adds its games to the study. So each has a process of its own, or its verdict would depend
 * on which tests this worker had done before. */
enum verdict judge_arrow_test(struct marking *marking, int test, const struct run_config *config)
{
    const struct arrow_method *method = marking->assignment->tests[test].method;
    struct arrow_notes *notes = marking->notes;
    struct judge judge = {marking,      notes,          config,
                          notes->study, method->danger, &marking->results[test]};
    if (!judge.study)
        return method->judge(&judge);
    judge.study->config = config;
    const pid_t child = worker_start(judge_apart, &judge);
    int status;
    if (child < 0 || waitpid(child, &status, 0) != child || status != 0)
        worker_give_up("one of the marker's own processes failed");
    return judge.result->verdict;
}

static void write_replies(char *out, size_t room, const struct recording *game, int first,
                          int most_lines)
{
    struct buffer all;
    buffer_open(&all);
    for (int i = max_int(first, 0); i < game->count; i++) {
        write_lines(all.stream, "> ", game->typed[i]);
        write_lines(all.stream, "| ", game->shown[i]);
    }
    copy_last_lines(out, room, buffer_close(&all), most_lines);
    free(all.text);
}

/* The commands end with a quit, since many programs spin when their input runs out. */
static void write_commands_typed(char *out, size_t room, const struct recording *game)
{
    size_t used = 0;
    for (int i = 0; i < game->count && used + strlen(game->typed[i]) + sizeof QUIT_LINE <= room;
         i++)
        used = (size_t)(stpcpy(out + used, game->typed[i]) - out);
    memcpy(out + used, QUIT_LINE, sizeof QUIT_LINE);
}

static int replies_shared(const struct recording *one, const struct recording *other)
{
    int shared = 0;
    while (shared < min_int(one->count, other->count) - 1 &&
           strcmp(one->typed[shared], other->typed[shared]) == 0)
        shared++;
    return shared;
}

enum verdict fail_in_game(struct judge *judge, const char *expected, const char *seen,
                          const struct recording *game, const struct recording *other)
{
    struct evidence *evidence = &judge->result->evidence;
    const int shared = other ? replies_shared(game, other) : INT_MAX;
    char turns[DETAIL_ROOM / 3], others[DETAIL_ROOM / 4] = "";
    write_replies(turns, sizeof turns, game, min_int(game->count - LAST_TURNS, shared - 1),
                  LAST_LINES);
    if (other)
        write_replies(others, sizeof others, other, shared, LAST_LINES / 2);
    snprintf(evidence->detail, sizeof evidence->detail,
             "Expected: %.400s.\nSeen: %.400s.\nThe last turns:\n%s%s%s", expected, seen, turns,
             !other                          ? ""
             : other->chance == game->chance ? "The same game, with other commands at the end:\n"
                                             : "Another game:\n",
             others);
    snprintf(evidence->summary, sizeof evidence->summary, "%s", seen);
    write_replies(evidence->transcript, sizeof evidence->transcript, game, 0, INT_MAX);
    write_commands_typed(evidence->commands, sizeof evidence->commands, game);
    evidence->chance = game->chance;
    return VERDICT_FAILED;
}

static struct recording up_to(const struct moment *moment)
{
    struct recording game = *moment->game->recording;
    game.count = moment->index + 1;
    return game;
}

enum verdict fail_at(struct judge *judge, const char *expected, const char *seen,
                     const struct moment *moment, const struct moment *other)
{
    const struct recording game = up_to(moment), second = up_to(other ? other : moment);
    return fail_in_game(judge, expected, seen, &game, other ? &second : NULL);
}

enum verdict skip_test(struct judge *judge, const char *why)
{
    snprintf(judge->result->evidence.detail, sizeof judge->result->evidence.detail, "%s", why);
    return VERDICT_SKIPPED;
}

bool has_passed(const struct judge *judge, const char *name)
{
    return first_not_passed(judge->marking, tests_named(judge->marking->assignment, name)) < 0;
}

void quote_moment(struct judge *judge, const struct moment *moment)
{
    struct evidence *evidence = &judge->result->evidence;
    write_output(evidence->aside, sizeof evidence->aside, shown_at(moment), ENDING_LINES);
}

void add_case(struct breaches *breaches, bool is_breach, const struct moment *moment,
              const struct moment *other)
{
    breaches->cases++;
    breaches->count += is_breach;
    if (is_breach && (!breaches->moment || moment->index < breaches->moment->index)) {
        breaches->moment = moment;
        breaches->other = other;
    }
}

enum verdict fail_for(struct judge *judge, const char *expected, const char *seen,
                      const struct breaches *breaches)
{
    return fail_at(judge, expected,
                   phrase("%s, in %d of %d tries", seen, breaches->count, breaches->cases).text,
                   breaches->moment, breaches->other);
}
