/* One move of one hazard that would make a cave fair. */
#ifndef SOLVE_PROVE_SUGGESTION_H
#define SOLVE_PROVE_SUGGESTION_H

#include <cave/solve.h>

struct suggestion {
    unsigned hazard; /* 0 if none was found */
    int from, to;
    enum cave_grade grade;
    bool is_past_limit; /* and so there may still be one */
};

/* For a valid cave. It moves to an empty chamber, and as short a way as it can. A pit or bats are
 * tried before a wumpus, whose place an author is likelier to have meant. */
enum cave_status find_suggestion(const struct cave *cave, enum cave_rules rules,
                                 struct suggestion *suggestion);

#endif
