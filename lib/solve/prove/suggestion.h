/* One move of one hazard that would make a cave fair.
 *
 * Each hazard is tried in the empty chambers, nearest first, and the judge grades each trial. Once
 * a move is found, only shorter ones are tried. */
#ifndef SOLVE_PROVE_SUGGESTION_H
#define SOLVE_PROVE_SUGGESTION_H

#include <cave/solve.h>

struct suggestion {
    unsigned hazard; /* 0 if none was found */
    int from, to;
    enum cave_grade grade;
    bool is_past_limit; /* the work ran out, so there may still be such a move */
};

/* Finds the move for a valid cave. The hazard goes to an empty chamber, as short a way as it can. A
 * pit or bats are tried before a wumpus, whose place an author is likelier to have meant. */
enum cave_status find_suggestion(const struct cave *cave, enum cave_rules rules,
                                 struct suggestion *suggestion);

#endif
