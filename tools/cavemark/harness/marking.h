/* One program's verdicts and their evidence, in memory that its test workers share. */
#ifndef CAVEMARK_HARNESS_MARKING_H
#define CAVEMARK_HARNESS_MARKING_H

#include <stdatomic.h>

#include "cavemark/harness/assignment.h"
#include "cavemark/run/process.h"

enum { DETAIL_ROOM = 3072, ASIDE_ROOM = 2048 };

/* Enough to play a failure again. All but the commands is safe to show. */
struct evidence {
    char detail[DETAIL_ROOM]; /* what was expected and seen, and the last turns; or why it was
                                 skipped */
    test_set blocker;         /* the one test, if any, whose failure `detail` gives as the reason */
    char summary[400];        /* what was seen, or the cause, in one line */
    uint32_t chance;          /* the number that pinned the game */
    char aside[ASIDE_ROOM];   /* for the teacher alone, whatever the verdict */
    char cave[2048], commands[16384], transcript[65536];
};

struct test_result {
    _Atomic enum verdict verdict;
    bool is_worked_round; /* it failed, but the tests that need it can allow for that */
    bool was_derailed;    /* it was skipped, since its game went wrong before it could judge */
    atomic_int hangs;
    struct evidence evidence;
};

struct marking {
    const struct assignment *assignment;
    void *notes; /* the assignment's own, which start as zeros */
    atomic_int games;
    atomic_bool lacks_library; /* that pins chance, so its clock and its pauses are real */
    atomic_bool is_unpinned;   /* the same number does not give the same game */
    atomic_bool is_borrowed;   /* the program starts the toolkit's own game */
    double deadline;
    struct test_result results[MAX_TESTS];
};

/* Where and how a program is run. */
struct run_config {
    const char *command, *folder;
    struct limits limits;
    const char *own_cave; /* the path of its student's cave in a set, or NULL */
};

/* Only a worker may call this, since the memory is freed only when the process ends. */
struct marking *marking_new(const struct assignment *assignment, double deadline);

test_set tests_with(const struct marking *marking, enum verdict verdict);
test_set tests_derailed(const struct marking *marking);

/* Returns the first of `tests` that has not passed, or -1. */
int first_not_passed(const struct marking *marking, test_set tests);

/* Gives the test `blocker` as the reason for a skip. */
void note_blocker(struct evidence *evidence, const struct marking *marking, int blocker);

/* Returns why no more games may be started, or NULL. */
const char *reason_to_stop(const struct marking *marking, int test);

/* Skips each test that comes after too many hangs, as if the tests had been played one by one. */
void skip_after_hangs(struct marking *marking);

/* Returns the number that pins one game of a test. It is 0 for a program that cannot be pinned. */
uint32_t chance_for(const struct marking *marking, int test, int game);

/* For a game that has started and is waiting for a command: notes whether its chance is pinned, and
 * whether it is the toolkit's own. `shown` is what it has written. */
void inspect_program(struct marking *marking, const char *shown);

/* Plays or skips a test, once all that it needs or comes after has a verdict. */
void run_test(struct marking *marking, int test, const struct run_config *config);

#endif
