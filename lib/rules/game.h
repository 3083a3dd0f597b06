/* The inside of a game, for the rule sets and the solvers. */
#ifndef RULES_GAME_H
#define RULES_GAME_H

#include <stdbool.h>
#include <stdint.h>

#include "model/model.h"
#include "rules/rule_set.h"

enum { MAX_EVENTS = 4 };

/* What chance does with the option that it picked. */
typedef void chance_fn(struct cave_game *game, int option);

struct cave_game {
    const struct cave *cave;
    const struct rule_set *rules;
    uint8_t *hazards; /* of each chamber, as they are now */
    enum cave_phase phase;
    int hunter, way_back, ammunition, wumpi;

    chance_fn *chance;
    int options;
    int stirred[CAVE_PASSAGES]; /* the wumpi that chance has yet to deal with; the last is next */
    int stirred_count;
    int refuges[CAVE_PASSAGES]; /* where the next of them can go */
    struct flight flight;       /* the rest of an arrow's flight, while it strays */

    enum cave_event events[MAX_EVENTS];
    int event_count;
    int last_kill; /* the chamber where a wumpus last died */
};

/* Whether the hunter could give the command from where they stand. */
bool is_a_command(const struct cave_game *game, struct cave_command command);

/* For solvers: a game in a cave already known to be playable, and copies of it. Both return NULL
 * if memory ran out. */
struct cave_game *game_start(const struct cave *cave, enum cave_rules rules);
struct cave_game *game_clone(const struct cave_game *game);

/* Overwrites one game with another in the same cave. */
void game_copy(struct cave_game *to, const struct cave_game *from);

/* The functions from here on are for rule sets. */
void game_tell(struct cave_game *game, enum cave_event event);
void game_lose(struct cave_game *game, enum cave_event cause);
void game_offer(struct cave_game *game, int options, chance_fn *chance);
void game_move_wumpus(struct cave_game *game, int from, int to);
void game_kill_wumpus(struct cave_game *game, int chamber);

/* Puts the hunter in a chamber, where the wumpus acts first, then a pit, then bats. */
void game_arrive(struct cave_game *game, int chamber, int way_back);
void game_meet_pit_and_bats(struct cave_game *game);

enum refuge_count { EACH_CHAMBER_ONCE, EACH_PASSAGE_ONCE };

/* Fills `refuges` with the chambers next to `lair` that have no wumpus, other than `barred`, and
 * returns how many there are. */
int game_find_refuges(struct cave_game *game, int lair, int barred, enum refuge_count counting);

#endif
