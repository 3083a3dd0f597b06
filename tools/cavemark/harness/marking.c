#include "cavemark/harness/marking.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "base/rng.h"
#include "cavemark/run/descendants.h"
#include "cavemark/run/pinning.h"
#include "cavemark/run/worker.h"

enum { MAX_HANGS = 3 };

#define HAD_HUNG "the program had hung three times already"

struct marking *marking_new(const struct assignment *assignment, double deadline)
{
    struct marking *marking = shared_new(sizeof *marking);
    marking->assignment = assignment;
    marking->notes = shared_new(assignment->notes_size);
    marking->deadline = deadline;
    return marking;
}

test_set tests_with(const struct marking *marking, enum verdict verdict)
{
    test_set found = 0;
    for (int test = 0; test < marking->assignment->count; test++)
        found |= marking->results[test].verdict == verdict ? only(test) : 0;
    return found;
}

test_set tests_derailed(const struct marking *marking)
{
    test_set found = 0;
    for (int test = 0; test < marking->assignment->count; test++)
        found |= marking->results[test].was_derailed ? only(test) : 0;
    return found;
}

int first_not_passed(const struct marking *marking, test_set tests)
{
    for (int test = 0; test < marking->assignment->count; test++)
        if (tests & only(test) && marking->results[test].verdict != VERDICT_PASSED)
            return test;
    return -1;
}

/* A chain of skips all name the test at its root. */
void note_blocker(struct evidence *evidence, const struct marking *marking, int blocker)
{
    const struct test_result *result = &marking->results[blocker];
    const bool is_root = result->verdict != VERDICT_SKIPPED || result->was_derailed;
    evidence->blocker = is_root ? only(blocker) : result->evidence.blocker;
    if (is_root)
        snprintf(evidence->detail, sizeof evidence->detail, "'%s' %s",
                 marking->assignment->tests[blocker].name,
                 result->was_derailed ? "went wrong" : "failed");
    else
        snprintf(evidence->detail, sizeof evidence->detail, "%s", result->evidence.detail);
}

static int hangs_before(const struct marking *marking, int test)
{
    int hangs = 0;
    for (int earlier = 0; earlier < test; earlier++)
        hangs += marking->results[earlier].hangs;
    return hangs;
}

/* Only earlier tests count, since how far the later ones have got is a matter of timing. */
const char *reason_to_stop(const struct marking *marking, int test)
{
    if (hangs_before(marking, test) >= MAX_HANGS || marking->results[test].hangs >= MAX_HANGS)
        return HAD_HUNG;
    return seconds_now() > marking->deadline ? "the time for one submission had run out" : NULL;
}

void skip_after_hangs(struct marking *marking)
{
    for (int test = 0; test < marking->assignment->count; test++) {
        struct test_result *result = &marking->results[test];
        if (result->verdict == VERDICT_NONE || hangs_before(marking, test) < MAX_HANGS)
            continue;
        result->verdict = VERDICT_SKIPPED;
        result->was_derailed = result->is_worked_round = false;
        result->evidence.blocker = 0;
        snprintf(result->evidence.detail, sizeof result->evidence.detail, HAD_HUNG);
    }
}

/* It goes by the test's name, so that a new test changes no other's games. */
uint32_t chance_for(const struct marking *marking, int test, int game)
{
    if (marking->lacks_library) /* a 32-bit program would complain of it */
        return 0;
    const struct rng games = rng_from_seed("cavemark", marking->assignment->tests[test].name);
    struct rng rng = rng_branch(&games, game);
    return 1 + (uint32_t)rng_below(&rng, INT_MAX);
}

/* A wrapper may change the game's words, and on a Mac only its words can be seen. */
void inspect_program(struct marking *marking, const char *shown)
{
    marking->is_unpinned = marking->lacks_library = marking->lacks_library || !is_library_loaded();
    marking->is_borrowed =
        descendants_search("exe", "Hunt the wumpus in the cave in FILE").with > 0 ||
        strstr(shown, "to resign, or help. N is 1, 2 or 3.");
}

static test_set unmet_needs(const struct marking *marking, int test)
{
    const struct assignment *assignment = marking->assignment;
    test_set needs =
        tests_named(assignment, assignment->tests[test].needs) |
        tests_named(assignment, test < assignment->basics ? NULL : assignment->all_need);
    for (int need = 0; need < test; need++)
        if (needs & only(need) && marking->results[need].is_worked_round)
            needs &= ~only(need);
    return needs;
}

void run_test(struct marking *marking, int test, const struct run_config *config)
{
    struct test_result *result = &marking->results[test];
    const int blocker = first_not_passed(marking, unmet_needs(marking, test));
    result->evidence.blocker = 0;
    if (blocker >= 0)
        note_blocker(&result->evidence, marking, blocker);
    result->verdict =
        blocker >= 0 ? VERDICT_SKIPPED : marking->assignment->play(marking, test, config);
}
