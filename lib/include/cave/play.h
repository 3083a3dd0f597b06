/* A game as a person plays it: the rules, a seed's dice, and all that the hunter has been told.
 *
 * Commands go in as text, and what the game says waits in a queue of messages, which the caller
 * should empty after each call. After CAVE_NO_MEMORY the play is only good for freeing. Functions
 * that take a place or a passage need one that exists. */
#ifndef CAVE_PLAY_H
#define CAVE_PLAY_H

#include <stdbool.h>

#include <cave/game.h>

#ifdef __cplusplus
extern "C" {
#endif

struct cave_play;

enum cave_play_flag {
    CAVE_PLAY_CHALK = 1,  /* in a game without names: the hunter marks each chamber with a letter */
    CAVE_PLAY_LANTERN = 2 /* chalk, and the letters of the three chambers beyond can be seen too */
};

/* A cave, a seed and some commands give the same game everywhere and in every release. `cave` must
 * outlive the play. CAVE_UNSUITABLE as for cave_game_new(), or if a flag does not apply. */
enum cave_status cave_play_new(const struct cave *cave, enum cave_rules rules, unsigned flags,
                               const char *seed, struct cave_play **play);
void cave_play_free(struct cave_play *play);

/* The true state, much of which the player must not be shown until the game is over. */
const struct cave_game *cave_play_game(const struct cave_play *play);

/* The moves and shots made so far. */
int cave_play_turns(const struct cave_play *play);

/* Obeys a line such as "m 2", "s 11 10" or "hint", and says what came of it. CAVE_UNSUITABLE, with
 * no turn taken, if the game is over, or after a message if the line is not understood. */
enum cave_status cave_play_obey(struct cave_play *play, const char *line);

/* Spells a command, given from where the hunter stands, as a line for cave_play_obey(). The line is
 * good until this function is next called. NULL if there is no such command. */
const char *cave_play_spell(struct cave_play *play, struct cave_command command);

/* Later releases may add topics at the end. None costs a turn or draws a number. */
enum cave_topic {
    CAVE_TOPIC_OPENING, /* all that comes before the first prompt */
    CAVE_TOPIC_GOAL,    /* what there is to hunt, and with what */
    CAVE_TOPIC_RULES,
    CAVE_TOPIC_HELP,      /* the rules and the commands */
    CAVE_TOPIC_SITUATION, /* the place and its warnings, or how the game ended */
    CAVE_TOPIC_NOTES,
    CAVE_TOPIC_HINT,   /* nothing once the game is over */
    CAVE_TOPIC_VERDICT /* whether a win was proved, or a loss bad luck. Otherwise nothing. */
};

enum cave_status cave_play_tell(struct cave_play *play, enum cave_topic topic);

/* Tells each chamber and what it holds, or in a cave of more than `most` those nearest to the
 * hunter. CAVE_UNSUITABLE until the game is over. */
enum cave_status cave_play_reveal(struct cave_play *play, int most);

/* If a later release adds a kind that the caller does not know, show it as CAVE_MESSAGE_PLAIN. */
enum cave_message_kind {
    CAVE_MESSAGE_PLAIN,
    CAVE_MESSAGE_PROSE,   /* a paragraph, to be wrapped */
    CAVE_MESSAGE_PLACE,   /* where the hunter is, and what lies beyond */
    CAVE_MESSAGE_CHAMBER, /* one of those revealed */
    CAVE_MESSAGE_ADVICE,  /* a hint, a reason or the verdict */
    CAVE_MESSAGE_WUMPUS,  /* this and the next two tell of a warning */
    CAVE_MESSAGE_BATS,
    CAVE_MESSAGE_PIT,
    CAVE_MESSAGE_VICTORY,
    CAVE_MESSAGE_DEFEAT
};

/* This struct and the two below belong to the play, and are good until the function that gave
 * them is called again. Their strings last until the play next says something. Later releases may
 * add fields at the end. */
struct cave_message {
    enum cave_message_kind kind;
    const char *text; /* one line of UTF-8, with no control character */
};

/* Takes the oldest message from the queue, or NULL if it is empty. */
const struct cave_message *cave_play_next_message(struct cave_play *play);

/* CAVE_OK if deduction holds, as hints, advice, the verdict and suspicions need. If not, gives
 * CAVE_UNSUITABLE and sets *why_not to a phrase in static storage. The first call takes linear
 * time. */
enum cave_status cave_play_can_deduce(struct cave_play *play, const char **why_not);

/* The first turn, from 1, whose command was not proved; 0 if there is none, and CAVE_NOWHERE unless
 * deduction holds. A risk of bats is no guess where a ride is harmless. A lost turn is left out. */
int cave_play_first_guess(struct cave_play *play);

struct cave_advice {
    struct cave_command command;
    bool proven; /* false for a risk of bats, a guess, or resigning */
};

/* Advises the next command, and says its reason in a message. Following advice always ends the
 * game, and from the start wins a fair cave. CAVE_UNSUITABLE if the game is over or deduction does
 * not hold. */
enum cave_status cave_play_advise(struct cave_play *play, const struct cave_advice **advice);

/* In place of a place beyond a passage: bats took the hunter from its far end, still unmarked. */
enum { CAVE_LEADS_TO_BATS = CAVE_NOWHERE - 1 };

/* What a map may show: all that the hunter knows by one name, number or chalk mark. */
struct cave_place {
    const char *name;
    int beyond[CAVE_PASSAGES]; /* places, as of the last visit; CAVE_NOWHERE if unknown */
    unsigned warnings;         /* as of the last visit */
    bool visited;
    bool is_stale;      /* since the last visit a wumpus has died, or may have moved */
    bool has_bats;      /* bats carried the hunter away from it */
    bool has_namesakes; /* two visits showed different passages */
    int chamber;        /* CAVE_NOWHERE until the game is over */
};

/* Places count from 0, in the order heard of. There are none without names or chalk. */
int cave_play_places(const struct cave_play *play);
const struct cave_place *cave_play_place(struct cave_play *play, int place);

/* The hunter's place. CAVE_NOWHERE if there are none, or the game ended in an unmarked chamber. */
int cave_play_here(const struct cave_play *play);

/* The hazards not yet ruled out beyond a passage: all of them unless deduction holds, the place
 * has been visited, and the game goes on. */
unsigned cave_play_suspicions(struct cave_play *play, int place, int passage);

/* The hazards proved to be beyond a passage: none unless deduction holds, the place has been
 * visited, and the game goes on. */
unsigned cave_play_certainties(struct cave_play *play, int place, int passage);

/* The first passage of a shortest way to a place, through visited places that are proved safe.
 * CAVE_NOWHERE if there is no such way, the hunter is there, or deduction does not hold. */
int cave_play_way_to(struct cave_play *play, int place);

/* Whether a wumpus died in a chamber. False until the game is over. */
bool cave_play_killed_in(const struct cave_play *play, int chamber);

#ifdef __cplusplus
}
#endif

#endif
