#include "solve/prove/judge.h"

#include <stdlib.h>

#include "base/array.h"
#include "solve/prove/proof.h"

#define JUDGE_WORK 100000000L
_Static_assert(JUDGE_WORK <= GRADING_WORK, "the grader must finish what the judge proved");

static bool describe_stall(struct stall *stall, const struct playout *playout)
{
    const struct knowledge *known = &playout->known;
    const int size = playout->game->cave->size;
    *stall = (struct stall){array_new(size, sizeof *stall->hazards),
                            array_new(size, sizeof *stall->visited),
                            array_new(size, sizeof *stall->seen_as),
                            array_new(known->count, sizeof *stall->in_reach),
                            .seen_count = known->count,
                            .wumpi = known->wumpi};
    if (!stall->hazards || !stall->visited || !stall->seen_as || !stall->in_reach)
        return false;
    for (int chamber = 0; chamber < size; chamber++) {
        const int place = place_with_label(known, chamber);
        stall->hazards[chamber] = playout->game->hazards[chamber];
        stall->visited[chamber] = place != NO_PLACE && known->places[place].visited;
        stall->seen_as[chamber] = place == NO_PLACE ? NOT_SEEN : place;
    }
    for (int place = known->here; place != NO_PLACE; place = known->places[place].next_in_line)
        stall->in_reach[stall->in_reach_count++] = known->places[place].label;
    return true;
}

bool judge_cave(const struct cave *cave, enum cave_rules rules, enum cave_grade strongest,
                int64_t most_work, bool wants_stall, struct judgement *judgement)
{
    const long allowed = (long)(most_work < JUDGE_WORK ? most_work : JUDGE_WORK);
    struct playout stalled = {0};
    struct proof proof = {
        .cave = cave, .rules = rules, .work_left = allowed, .stall = wants_stall ? &stalled : NULL};
    enum cave_grade grade;
    const enum cave_status status = prove_weakest_level(&proof, strongest, &grade);
    *judgement = (struct judgement){grade, allowed - proof.work_left, .last_lair = proof.last_lair};
    const bool is_whole = !stalled.game || describe_stall(&judgement->stall, &stalled);
    playout_free(&stalled);
    return is_whole && status != CAVE_NO_MEMORY;
}

void judgement_free(struct judgement *judgement)
{
    free(judgement->stall.hazards);
    free(judgement->stall.visited);
    free(judgement->stall.seen_as);
    free(judgement->stall.in_reach);
}
