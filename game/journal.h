/* The hunter's record of the cave. It is given names and turns, never the cave, so nothing made
 * from it can give away what the player was not told. */
#ifndef GAME_JOURNAL_H
#define GAME_JOURNAL_H

#include <stdbool.h>

#include "base/table.h"
#include "rules/turn.h"

/* In place of a label beyond a tunnel: bats took the hunter from its far end, still unmarked. */
enum { LEADS_TO_BATS = UNLABELLED - 1 };

/* All that goes by one name or chalk mark. */
struct note {
    bool visited;
    bool has_bats;             /* they carried the hunter away from it */
    bool has_namesakes;        /* two visits showed different passages */
    int beyond[CAVE_PASSAGES]; /* labels, as of the last visit */
    unsigned warnings;         /* likewise */
    int stirs;                 /* the journal's, likewise */
};

/* All zeros is an empty journal. Labels count from 0, in the order that names were first told. */
struct journal {
    struct table names;
    struct note *places;
    int capacity;
    int here;
    int stirs; /* the turns in which a wumpus died or may have moved */
};

void journal_free(struct journal *journal);

/* The label of a name, which gets an empty entry if it is new. */
int journal_label(struct journal *journal, const char *name);

/* The name is good until the next journal_label(). */
const char *journal_name(const struct journal *journal, int label);

void journal_note_sighting(struct journal *journal, const struct sighting *sighting);
void journal_note_turn(struct journal *journal, const struct turn *turn);

static inline int journal_size(const struct journal *journal)
{
    return journal->names.count;
}

/* Whether wumpi have stirred since the hunter last stood there. */
static inline bool journal_is_stale(const struct journal *journal, int label)
{
    return journal->places[label].stirs != journal->stirs;
}

#endif
