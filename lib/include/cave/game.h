/* The rules of each game, as a state machine that never prints and never draws a number.
 *
 * A game waits for the hunter, waits for chance, or is over. At a chance it offers some equally
 * likely options and the caller picks one: a player at random, a solver each in turn. */
#ifndef CAVE_GAME_H
#define CAVE_GAME_H

#include <stdbool.h>

#include <cave/cave.h>

#ifdef __cplusplus
extern "C" {
#endif

enum cave_action { CAVE_MOVE, CAVE_SHOOT, CAVE_RESIGN };

enum { CAVE_MAX_RANGE = 5 /* the chambers that a shot can fly through, under any rules */ };

/* A shot that flies on names a passage out of each chamber on its way. The first is `passage % 3`,
 * and the rest follow in the same way from `passage / 3 - 1`, until that is negative. */
struct cave_command {
    enum cave_action action;
    int passage; /* ignored by CAVE_RESIGN */
};

enum cave_phase { CAVE_AWAITS_HUNTER, CAVE_AWAITS_CHANCE, CAVE_WON, CAVE_LOST, CAVE_RESIGNED };

/* What the hunter notices. A wumpus that a blast or a miss wakes moves unnoticed. */
enum cave_event {
    CAVE_EVENT_CARRIED,         /* bats pick the hunter up */
    CAVE_EVENT_EXPLODED,        /* a grenade goes off */
    CAVE_EVENT_KILLED,          /* a wumpus dies */
    CAVE_EVENT_SCARED,          /* a wumpus flees from the hunter or the arrow */
    CAVE_EVENT_ARROW_RETURNED,  /* after a miss, or a kill that leaves other wumpi */
    CAVE_EVENT_ARROW_LOST,      /* the game goes on, but cannot be won */
    CAVE_EVENT_NO_ARROW,        /* a shot with nothing to fire, which changes nothing */
    CAVE_EVENT_EATEN,           /* the hunter came to a wumpus */
    CAVE_EVENT_AMBUSHED,        /* a woken wumpus came to the hunter */
    CAVE_EVENT_FELL,            /* into a pit */
    CAVE_EVENT_OUT_OF_GRENADES, /* no grenades or classic arrows are left, and a wumpus lives */
    CAVE_EVENT_BUMPED,          /* the hunter comes to a wumpus, and it wakes */
    CAVE_EVENT_MISSED,          /* an arrow kills nothing, and every wumpus wakes */
    CAVE_EVENT_SHOT_SELF        /* an arrow comes round to the hunter */
};

struct cave_game;

/* Starts a game. `cave` must outlive it. CAVE_UNSUITABLE unless the cave is playable, with its
 * hunter and hazards placed. */
enum cave_status cave_game_new(const struct cave *cave, enum cave_rules rules,
                               struct cave_game **game);
void cave_game_free(struct cave_game *game);

/* Makes a separate game in the same state, even in the middle of a chance. Takes linear time. */
enum cave_status cave_game_copy(const struct cave_game *game, struct cave_game **copy);

/* Whether two games of the same `struct cave` are in one state, whatever led there. They then
 * answer alike but for their last events, and do so after any commands and choices. */
bool cave_game_equal(const struct cave_game *a, const struct cave_game *b);

enum cave_phase cave_game_phase(const struct cave_game *game);

/* Plays the hunter's command. CAVE_UNSUITABLE, with nothing changed, unless the game awaits the
 * hunter, and has that action and passage. */
enum cave_status cave_game_command(struct cave_game *game, struct cave_command command);

/* A shot through these chambers, whether or not passages join them. CAVE_UNSUITABLE, with nothing
 * changed, unless the game awaits the hunter and goes by numbers, and the chambers exist, are
 * within its range, and never turn straight back. */
enum cave_status cave_game_shoot(struct cave_game *game, const int *chambers, int count);

/* The number of options while the game awaits chance, and otherwise 0. Chambers are offered in
 * ascending order to bats, and in passage order to a wumpus or a stray arrow; a classic wumpus's
 * last option is to stay. On a coin, 0 is the deadly side: the wumpus eats, or the arrow kills. */
int cave_game_options(const struct cave_game *game);

/* Settles the chance that the game awaits. CAVE_UNSUITABLE, with nothing changed, unless
 * 0 <= option < cave_game_options(). */
enum cave_status cave_game_choose(struct cave_game *game, int option);

/* What the last command or choice caused, in order; good until the next one. */
const enum cave_event *cave_game_events(const struct cave_game *game, int *count);

int cave_game_hunter(const struct cave_game *game);

/* The passage that leads back, if the hunter has just walked in, or else CAVE_NOWHERE. */
int cave_game_way_back(const struct cave_game *game);

/* The hazards next to the hunter, and the hazards now in a chamber. */
unsigned cave_game_warnings(const struct cave_game *game);
unsigned cave_game_hazards(const struct cave_game *game, int chamber);

/* Grenades or arrows in hand, and wumpi alive. */
int cave_game_ammunition(const struct cave_game *game);
int cave_game_wumpi(const struct cave_game *game);

#ifdef __cplusplus
}
#endif

#endif
