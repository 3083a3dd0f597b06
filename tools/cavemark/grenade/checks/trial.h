/* What a test is, and the playing of one against a program. */
#ifndef CAVEMARK_GRENADE_CHECKS_TRIAL_H
#define CAVEMARK_GRENADE_CHECKS_TRIAL_H

#include <stdatomic.h>

#include "cavemark/grenade/play/script.h"

enum { MAX_TESTS = 64, MAX_SCENARIOS = 2, DETAIL_ROOM = 3072 };

struct trial;

/* A habit to try if a test fails without it. */
struct workaround {
    enum habit habit;
    int value;
    const char *fault; /* NULL if it is an honest reading, with which the test passes */
};

struct test {
    const char *name, *rule;
    struct scenario scenarios[MAX_SCENARIOS];
    void (*judge)(struct trial *trial); /* of each game in which the script went well */
    void (*play)(struct trial *trial);  /* in place of following each scenario's script */
    int games;                          /* for each scenario, if more than one */
    int retries;         /* after a game error, which another fault may cause by chance */
    int kind;            /* of the hazard that it is about */
    bool judges_walking; /* a game error before any throw or hazard fails it, and does not just
                          * block it
                          */
    bool is_advisory;

    /* Names of earlier tests. It is skipped unless the first have passed or been worked round. */
    const char *needs, *after;
    const struct workaround *workarounds; /* ended by HABIT_NONE */
};

struct catalogue {
    const struct test *tests;
    int count;
    int basics; /* the first few, which every other test comes after */
};

typedef bit_set test_set;

/* -1 if there is none. Letter case does not matter. */
int find_test(const struct catalogue *catalogue, const char *name, size_t length);

/* Names parted by spaces, or NULL. Each must be known. */
test_set tests_named(const struct catalogue *catalogue, const char *names);

/* Those tests and all that they come after. */
test_set with_prerequisites(const struct catalogue *catalogue, test_set tests);

enum verdict { VERDICT_NONE, VERDICT_RUNNING, VERDICT_PASSED, VERDICT_FAILED, VERDICT_SKIPPED };

/* Enough to play a failure again. All but the commands is safe to show. */
struct evidence {
    char detail[DETAIL_ROOM]; /* what was expected and seen, and the last turns; or why it was
                                 skipped */
    char cave[2048], commands[16384], transcript[65536];
};

struct test_result {
    _Atomic enum verdict verdict;
    bool is_worked_round;
    bool was_derailed; /* it was skipped for a game error of its own, before it could judge anything
                        */
    struct evidence evidence;
};

/* One program's tests under one numbering of the chambers. It is shared between workers. */
struct marking {
    const struct catalogue *catalogue;
    struct habits habits;
    atomic_int hangs, games;
    double deadline;
    struct test_result results[MAX_TESTS];
};

struct trial {
    const struct test *test;
    struct marking *marking;
    struct habits *habits;
    struct run_config config;
    struct hunt hunt;
    bool is_playing;
    int first_game;
    enum verdict verdict;
    bool was_derailed, has_hung;
    struct evidence *evidence;
};

/* Once all that it needs or comes after has a verdict. */
void run_test(struct marking *marking, int test, struct run_config config);

/* The rest is for a test's own functions. One that gives no verdict passes. */

/* Starts a game. False if there is a verdict already, or a known fault rules out the scenario. */
bool trial_begin(struct trial *trial, const struct scenario *scenario, int game);

/* Whether the hunt has gone without game error. If not, that is the verdict. */
bool trial_is_sound(struct trial *trial);

/* Keeps the evidence up to `reply`, or to the last if that is NULL, and gives no verdict. */
void trial_suspect(struct trial *trial, const struct reply *reply, const char *expected,
                   const char *seen);

/* The first verdict stands. */
void trial_fail(struct trial *trial, const struct reply *reply, const char *expected,
                const char *seen);
void trial_skip(struct trial *trial, const char *why);

bool have_passed(const struct trial *trial, const char *names);

/* Each reply of the game so far. */
#define FOR_EACH_REPLY(reply, trial)                                   \
    for (const struct reply *(reply) = (trial)->hunt.dialogue.replies; \
         (reply) <= last_reply(&(trial)->hunt.dialogue); (reply)++)

#endif
