/* The three hazards, in the order of their warnings: wumpus, bats, pit. */
#ifndef RULES_HAZARDS_H
#define RULES_HAZARDS_H

#include <stdio.h>

#include <cave/rules.h>

enum { HAZARD_KINDS = 3 };

static inline unsigned hazard_of_kind(int kind)
{
    return (unsigned)CAVE_WUMPUS << kind;
}

static inline int kind_of_hazard(unsigned hazard)
{
    return (int)(hazard / CAVE_BATS);
}

/* "wumpus" or "wumpi", to follow the number. */
static inline const char *counted_hazard(unsigned hazard, int count)
{
    return cave_hazard_word(hazard, count == 1 ? CAVE_WORD_ONE : CAVE_WORD_MANY);
}

/* Writes a word for each of `hazards`, with `last` as the last joint: "a wumpus, bats or a pit". */
void write_hazards(FILE *out, unsigned hazards, enum cave_word form, const char *last);

/* Writes the cave's counts, such as "1 wumpus", "2 pits" and "2 bats", each after `joint`. */
void write_hazard_counts(FILE *out, const struct cave *cave, const char *joint);

#endif
