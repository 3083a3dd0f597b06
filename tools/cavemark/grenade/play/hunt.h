/* One game against a program, with the library's game beside it to say what should happen. Once
 * there has been a game error, every action does nothing and returns false. */
#ifndef CAVEMARK_GRENADE_PLAY_HUNT_H
#define CAVEMARK_GRENADE_PLAY_HUNT_H

#include "cavemark/grenade/play/dialogue.h"
#include "rules/game.h"

enum game_error {
    ERROR_NONE,
    ERROR_ENDED,     /* the program ended or, much the same, reported no chamber */
    ERROR_WENT_ON,   /* the game went on when it should have ended */
    ERROR_ELSEWHERE, /* the hunter was reported in the wrong chamber */
    ERROR_BROKE,     /* it crashed, or went past a limit */
    ERROR_STUCK      /* the marker had no safe way to go, which is no fault of the program */
};

struct hunt {
    const struct habits *habits;
    struct test_cave test_cave;
    struct dialogue dialogue;
    struct cave_game *game;
    chamber_set visited;
    int throws, rides;
    bool has_acted; /* it has done more than walk about in safety */

    enum game_error error;
    struct sentence expected, seen;
};

void hunt_begin(struct hunt *hunt, const struct launch *launch, const struct habits *habits,
                const struct scenario *scenario, int game);
void hunt_end(struct hunt *hunt);

/* Returns what to type to a program with those habits, for a move, a ride or a throw. `chamber` is
 * the file's number for the one beyond the passage. */
struct sentence lines_for(const struct habits *habits, enum reply_kind kind, int passage,
                          int chamber);

/* Walks to `chamber` by a safe way. `next` is the first letter of the command that will follow. */
bool hunt_walk(struct hunt *hunt, int chamber, char next);

/* Moves the hunter to any safe neighbour. */
bool hunt_step_out(struct hunt *hunt);

/* Like hunt_walk(), but a hunter who is in `chamber` already steps out and back. */
bool hunt_revisit(struct hunt *hunt, int chamber);

/* Each walks to the nearest neighbour of `chamber`, and then steps or throws into `chamber`. */
bool hunt_enter(struct hunt *hunt, int chamber);
bool hunt_throw(struct hunt *hunt, int chamber);

/* Types lines that the library's game does not hear of, and returns the reply. The walk before must
 * have had their first letter as its `next`. */
struct reply *hunt_say(struct hunt *hunt, const char *lines);

/* Whether a further move gets a report. A game that is over may start again at its entry, so this
 * is for use well away from there. */
bool hunt_goes_on(struct hunt *hunt);

/* hunt_measure() gives the number of moves to each chamber by a safe way, or FAR_AWAY. */
enum { FAR_AWAY = 1000 };
void hunt_measure(const struct hunt *hunt, int moves[MAX_TEST_CAVE]);

/* Returns the reply's score_of() for the chamber that it reports, or 0 if it reports none. */
int report_score(const struct hunt *hunt, const struct reply *reply);

/* Records a game error, unless there is one already. Always returns false. */
bool hunt_error(struct hunt *hunt, enum game_error error, const char *expected, const char *seen);

static inline bool has_broken(const struct hunt *hunt)
{
    return hunt->dialogue.process.state > PROCESS_EXITED;
}

/* Whether a program may give no warning in `chamber`. Warnings are owed only in an empty chamber,
 * and the entry's status is hunter. Some programs are also known to warn only once. */
static inline bool may_be_quiet_in(const struct hunt *hunt, int chamber)
{
    return hunt->test_cave.cave->contents[chamber] & CAVE_HUNTER ||
           (hunt->habits->warns_once && hunt->visited & only(chamber));
}

static inline int lettered(const struct hunt *hunt, char letter)
{
    return hunt->test_cave.chamber_of[letter - 'a'];
}

static inline const char *name_of(const struct hunt *hunt, int chamber)
{
    return cave_name(hunt->test_cave.cave, chamber);
}

#endif
