/* What the two searches for the odds share.
 *
 * Walking among safe chambers is free, so a state is a position (the hazards and the ammunition)
 * and the region that the hunter can walk. Shots and their outcomes go through the real rules. */
#ifndef SOLVE_SURVEY_H
#define SOLVE_SURVEY_H

#include <stdbool.h>

#include "base/table.h"
#include "model/walk.h"
#include "rules/game.h"

enum { NO_NODE = -1 };

struct survey {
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

/* Both return whether the survey can go on. */
bool survey_spend(struct survey *survey, long work);
bool survey_has(struct survey *survey, const void *allocation);

/* array_grow(), within the survey's limit on memory. */
void *survey_grow(struct survey *survey, void *items, int *capacity, int needed, size_t item_size);

/* The number of the game's position, or -1 if the survey cannot go on. */
int survey_position(struct survey *survey, const struct cave_game *game);

/* NO_NODE until it is set. The pointer is good until the next survey_position(). */
static inline int *survey_node(const struct survey *survey, int position, int chamber)
{
    return &survey->nodes[position * survey->cave->size + chamber];
}

/* Walks the region around a chamber, and gives all of it that node. */
void survey_region(struct survey *survey, const uint8_t *hazards, int position, int chamber,
                   int node);

/* Frees the positions and their nodes. The work that they took stays spent. */
void survey_forget(struct survey *survey);

double grenade_odds(struct survey *survey, const struct cave_game *start);
double arrow_odds(struct survey *survey, const struct cave_game *start);

#endif
