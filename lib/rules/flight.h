/* The way that a shot is meant to take, and the command that sends it there. */
#ifndef RULES_FLIGHT_H
#define RULES_FLIGHT_H

#include <stdbool.h>

#include <cave/game.h>

/* Chambers, or for deduction their labels. The hunter's own is not among them. */
struct flight {
    int length;
    int through[CAVE_MAX_RANGE];
};

/* Of a command's `passage`: the first that it names, and all the others, or CAVE_NOWHERE. */
static inline int first_passage(int passages)
{
    return passages % CAVE_PASSAGES;
}

static inline int later_passages(int passages)
{
    return passages / CAVE_PASSAGES - 1;
}

/* The chambers that `passages` lead through. It is empty if there are more than `range`. */
struct flight flight_along(const struct cave *cave, int from, int passages, int range);

/* The reverse, for a flight that follows passages all the way. */
struct cave_command shot_along(const struct cave *cave, int from, const struct flight *flight);

/* Whether it has A, B and then A again. */
bool turns_back(const struct flight *flight);

#endif
