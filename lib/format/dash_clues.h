/* Settling whether a dash with no spaces round it is a passage, or part of a name.
 *
 * All the lines are first searched for clues: the names that they leave in no doubt, and whether
 * they are mostly chains or pairs. Then a dash is a passage where its name is joined to nothing
 * without it, and is part of a name that is joined already. Where the clues point the other way, or
 * do not say which of several dashes is meant, it is marked as doubtful. */
#ifndef FORMAT_DASH_CLUES_H
#define FORMAT_DASH_CLUES_H

#include "base/table.h"
#include "format/dashes.h"

/* All zeros before the first line. */
struct dash_clues {
    struct table names;
    struct name_clue *of_name;
    int capacity;
    int chains, pairs; /* the lines that can only be of that kind */
    bool out_of_memory;
};

/* Here and below, `text` is a line that edge_line_open() would take. */
void gather_clues(struct dash_clues *clues, const char *text);

/* Fills `marks`, which has a place for each byte of `text` and its NUL. */
void settle_dashes(const struct dash_clues *clues, const char *text, uint8_t *marks);

void dash_clues_free(struct dash_clues *clues);

#endif
