/* What the searches for the odds share.
 *
 * Walking among safe chambers is free, so a state is a position (the hazards and the ammunition)
 * and the region that the hunter can walk. Shots and their outcomes go through the real rules. */
#ifndef SOLVE_ODDS_STATES_H
#define SOLVE_ODDS_STATES_H

#include <stdbool.h>

#include "base/table.h"
#include "model/walk.h"
#include "rules/game.h"

enum { NO_NODE = -1 };

struct states {
    const struct cave *cave;
    bool any_win_will_do; /* only whether the odds are 0 matters */
    long work_left;
    enum cave_status status; /* once it is not CAVE_OK, every value is meaningless */

    long bytes;
    struct walk walk;
    struct table positions;
    int *nodes; /* for each position and chamber, a number of the search's choosing */
    int node_capacity;
    uint8_t *key;
};

/* The first spends work, and the second checks an allocation. Both return whether the search can go
 * on. */
bool states_spend(struct states *states, long work);
bool states_has(struct states *states, const void *allocation);

/* array_grow(), within the search's limit on memory. */
void *states_grow(struct states *states, void *items, int *capacity, int needed, size_t item_size);

/* The number of the game's position, or -1 if the search cannot go on. */
int states_position(struct states *states, const struct cave_game *game);

/* Points to the node for a chamber in a position, which is NO_NODE until it is set. The pointer is
 * good until the next states_position(). */
static inline int *states_node(const struct states *states, int position, int chamber)
{
    return &states->nodes[position * states->cave->size + chamber];
}

/* Walks the region around `chamber`, and sets the node of every chamber in it to `node`. */
void states_region(struct states *states, const uint8_t *hazards, int position, int chamber,
                   int node);

/* Frees the positions and their nodes. The work that they took stays spent. */
void states_forget(struct states *states);

/* What a rule set supplies, from a file of its own in this folder. */
struct odds_hooks {
    double (*search)(struct states *states, const struct cave_game *start);
    bool (*is_hopeless)(const struct cave *cave); /* a quick proof at any size; may be NULL */
};

#endif
