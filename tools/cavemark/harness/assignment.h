/* An assignment, as the harness knows it: a table of tests, and how to play them. Each assignment
 * has a folder of its own, which nothing in the harness, run/ or results/ includes. */
#ifndef CAVEMARK_HARNESS_ASSIGNMENT_H
#define CAVEMARK_HARNESS_ASSIGNMENT_H

#include <stdbool.h>
#include <stddef.h>

#include "base/bit_set.h"

enum { MAX_TESTS = 64 };

typedef bit_set test_set;

enum verdict { VERDICT_NONE, VERDICT_RUNNING, VERDICT_PASSED, VERDICT_FAILED, VERDICT_SKIPPED };

struct test {
    const char *name, *rule;
    const void *method; /* how it is played, in the assignment's own terms */

    /* Names of earlier tests. This test is skipped unless those in `needs` have passed or have been
     * worked round. It waits for those in `after`, whatever their verdicts. */
    const char *needs, *after;
    const char *aside; /* the title of what it quotes for the teacher alone, or NULL */
    bool is_advisory;
    bool needs_set; /* it is played only with --set, and nothing of its game is kept */
};

struct marking;
struct run_config;
struct test_workers;

struct assignment {
    const char *name; /* that of its rules */

    /* Each test is listed after all the tests that it names. A build that fails is charged to the
     * first test. */
    const struct test *tests;
    int count;
    int basics;           /* how many of the first tests every other one comes after */
    const char *all_need; /* the basic test without which every later one is skipped */

    size_t notes_size; /* of what its tests learn about a program, and share */

    /* Plays one test, fills in its evidence, and returns its verdict. */
    enum verdict (*play)(struct marking *marking, int test, const struct run_config *config);

    /* Plays the chosen tests, after the basics. Returns `marking`, or another that did better in
     * the tests that are scored. */
    struct marking *(*mark)(const struct test_workers *workers, struct marking *marking,
                            test_set chosen, test_set scored);

    const char *unseen; /* what it asks for that no test can see, or NULL */

    const char *first_letter; /* of a command, which a game that has started will read */
    const char *quit;         /* the line with which the commands of --keep end */
    bool (*is_test_cave)(const char *text); /* whether --keep could have written that caves.dat;
                                               NULL if the game reads none */
};

/* Returns the name of the assignment that is marked unless another is asked for. */
const char *usual_assignment_name(void);

static inline test_set basic_tests(const struct assignment *assignment)
{
    return only(assignment->basics) - 1;
}

/* Returns the test's number, or -1 if there is none. Letter case does not matter. */
int find_test(const struct assignment *assignment, const char *name, size_t length);

/* `names` are parted by spaces, or NULL. Each must be a test's. */
test_set tests_named(const struct assignment *assignment, const char *names);

test_set tests_needing_set(const struct assignment *assignment);

/* Returns those tests and all that they come after. */
test_set with_prerequisites(const struct assignment *assignment, test_set tests);

#endif
