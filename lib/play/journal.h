/* The hunter's record of the cave. It is given names and turns, never the cave, so nothing made
 * from it can give away what the player was not told. */
#ifndef PLAY_JOURNAL_H
#define PLAY_JOURNAL_H

#include <cave/play.h>

#include "base/table.h"
#include "rules/turn.h"

struct note {
    struct cave_place known; /* its name, staleness and chamber are not kept here */
    int stirs;               /* the journal's `stirs` at the last visit */
};

/* All zeros is an empty journal. Labels count from 0, in the order that names were first told. */
struct journal {
    struct table names;
    struct note *notes;
    int capacity;
    int here;
    int stirs; /* the turns in which a wumpus died or may have moved */
};

void journal_free(struct journal *journal);

/* The label of a name, which gets an empty entry if it is new; UNLABELLED if memory ran out. */
int journal_label(struct journal *journal, const char *name);

/* The name is good until the next journal_label(). */
const char *journal_name(const struct journal *journal, int label);

void journal_note_turn(struct journal *journal, const struct turn *turn);

static inline struct cave_place *journal_place(const struct journal *journal, int label)
{
    return &journal->notes[label].known;
}

/* Whether wumpi have stirred since the hunter last stood there. */
static inline bool journal_is_stale(const struct journal *journal, int label)
{
    return journal->notes[label].stirs != journal->stirs;
}

#endif
