/* Playing one of the grenade tests against a program.
 *
 * A test follows its scenarios' scripts, or has a function of its own. After a game error it may be
 * retried in caves that are numbered afresh. If it still fails, each of its workarounds is tried in
 * turn, and the first with which it passes is kept as a habit for the later tests. */
#ifndef CAVEMARK_GRENADE_CHECKS_TRIAL_H
#define CAVEMARK_GRENADE_CHECKS_TRIAL_H

#include "cavemark/grenade/play/script.h"
#include "cavemark/harness/marking.h"

enum { MAX_SCENARIOS = 2 };

struct trial;

/* A habit to try if a test fails without it. */
struct workaround {
    enum habit habit;
    int value;
    const char *fault; /* NULL if it is an honest reading, with which the test passes */
};

/* How a test is played. */
struct method {
    struct scenario scenarios[MAX_SCENARIOS];
    void (*judge)(struct trial *trial); /* of each game in which the script went well */
    void (*play)(struct trial *trial);  /* in place of following each scenario's script */
    int games;                          /* for each scenario, if more than one */
    int retries;         /* after a game error, which another fault may cause by chance */
    int kind;            /* of the hazard that it is about */
    bool judges_walking; /* a game error before any throw or hazard is a failure, and not a skip */
    const char *unseen;  /* if it passes only after trial_saw(): why it is skipped otherwise */
    const struct workaround *workarounds; /* ended by HABIT_NONE */
};

struct trial {
    int test;
    const struct method *method;
    struct marking *marking;
    struct habits *habits;
    const struct run_config *config;
    struct hunt hunt;
    bool is_playing;
    int first_game, games;
    uint32_t chance;       /* of the game in play */
    bool has_seen;         /* what the test is about has happened */
    struct sentence cause; /* of its failure, if that is known */
    enum verdict verdict;
    bool was_derailed, has_hung;
    struct evidence *evidence;
};

/* The assignment's play(). */
enum verdict play_trial(struct marking *marking, int test, const struct run_config *config);

/* The rest is for a test's own functions. One that gives no verdict passes. */

/* Starts a game. False if there is a verdict already, or a known fault rules out the scenario. */
bool trial_begin(struct trial *trial, const struct scenario *scenario, int game);

/* Whether there is still no verdict and no game error. A game error gives the verdict: a failure,
 * or a skip if the marker was stuck or the test had not reached what it judges. */
bool trial_is_sound(struct trial *trial);

/* Keeps the evidence up to `reply`, or to the last if that is NULL, and gives no verdict. */
void trial_suspect(struct trial *trial, const struct reply *reply, const char *expected,
                   const char *seen);

/* Each gives its verdict, unless the trial has one already. */
void trial_fail(struct trial *trial, const struct reply *reply, const char *expected,
                const char *seen);
void trial_skip(struct trial *trial, const char *why);

/* Notes that the test has its evidence, if it has. */
static inline void trial_saw(struct trial *trial, bool is_seen)
{
    trial->has_seen |= is_seen;
}

/* Waits until a program that is seeded by the time has a new seed, as one that is pinned has at
 * once. */
void trial_await_new_seed(const struct trial *trial);

/* Plays a script twice with one number, and notes whether the program's chance is pinned. */
void trial_check_pinning(struct trial *trial, void (*play)(struct trial *trial));

bool have_passed(const struct trial *trial, const char *names);

/* Each reply of the game so far. */
#define FOR_EACH_REPLY(reply, trial)                                   \
    for (const struct reply *(reply) = (trial)->hunt.dialogue.replies; \
         (reply) <= last_reply(&(trial)->hunt.dialogue); (reply)++)

#endif
