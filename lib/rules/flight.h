/* The way that a shot is meant to take, and the command that sends it there. */
#ifndef RULES_FLIGHT_H
#define RULES_FLIGHT_H

#include <stdbool.h>

#include <cave/game.h>

/* The chambers that a shot goes through after leaving the hunter, or for deduction their labels. */
struct flight {
    int length;
    int through[CAVE_MAX_RANGE];
};

/* A command's `passage` may pack several. These return the first of them, and the others still
 * packed, or CAVE_NOWHERE if there are no others. */
static inline int first_passage(int passages)
{
    return passages % CAVE_PASSAGES;
}

static inline int later_passages(int passages)
{
    return passages / CAVE_PASSAGES - 1;
}

/* The flight that the packed `passages` lead along. It is empty if there are more than `range`. */
struct flight flight_along(const struct cave *cave, int from, int passages, int range);

/* The command that shoots along a flight, which must follow passages all the way. */
struct cave_command shot_along(const struct cave *cave, int from, const struct flight *flight);

/* Whether a flight goes through A, B and then A again. */
bool turns_back(const struct flight *flight);

#endif
