/* All that generation asks of the prover. A seed's cave depends on every field of the answer, so
 * the judge's strength, order and count of work are fixed for good: tests/unit/test_judge.c pins
 * them. Stronger reasoning must be a new level, which the judge does not ask for. */
#ifndef SOLVE_PROVE_JUDGE_H
#define SOLVE_PROVE_JUDGE_H

#include <stdbool.h>
#include <stdint.h>

#include <cave/solve.h>

enum { NOT_SEEN = -1 };

/* Where the reasoning stopped. The first three arrays are indexed by chamber. */
struct stall {
    uint8_t *hazards; /* as they were by then */
    bool *visited;
    int *seen_as;  /* 0 for the first chamber seen, and so on; or NOT_SEEN */
    int *in_reach; /* the chambers that the hunter could walk to or next to, nearest first */
    int seen_count, in_reach_count, wumpi;
};

struct judgement {
    enum cave_grade grade; /* at most `strongest`, or else luck; unknown if the work ran out */
    long work;
    int last_lair;      /* where the last wumpus died, in a game that was won */
    struct stall stall; /* if wanted, of the last level short of hard that stalled; or all zeros */
};

/* Grades a valid cave that has distinct names. False if memory ran out, and judgement_free() must
 * follow either way. */
bool judge_cave(const struct cave *cave, enum cave_rules rules, enum cave_grade strongest,
                int64_t most_work, bool wants_stall, struct judgement *judgement);
void judgement_free(struct judgement *judgement);

#endif
