#include "solve/prove/suggestion.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "model/walk.h"
#include "rules/validity.h"
#include "solve/prove/judge.h"
#include "solve/prove/solution.h"

#define MAX_WORK 200000000L

struct trials {
    struct cave cave; /* shares all but its contents with the one given */
    enum cave_rules rules;
    struct walk walk;
    int64_t work_left;
    struct suggestion *best;
    int best_distance;
};

/* Judges the cave with one hazard moved, and keeps the move as the best if that is fair. False if
 * memory ran out. */
static bool try_move(struct trials *trials, unsigned hazard, int from, int to)
{
    uint8_t *const contents = trials->cave.contents;
    struct judgement judged;
    contents[from] ^= (uint8_t)hazard;
    contents[to] ^= (uint8_t)hazard;
    const bool has_memory = judge_cave(&trials->cave, trials->rules, CAVE_GRADE_MEDIUM,
                                       trials->work_left, false, &judged);
    contents[from] ^= (uint8_t)hazard;
    contents[to] ^= (uint8_t)hazard;
    trials->work_left -= judged.work + trials->cave.size;
    if (has_memory && is_fair(judged.grade)) {
        *trials->best = (struct suggestion){hazard, from, to, .grade = judged.grade};
        trials->best_distance = walk_distance(&trials->walk, to);
    }
    judgement_free(&judged);
    return has_memory;
}

static bool try_hazard(struct trials *trials, unsigned hazard, int from)
{
    walk_start(&trials->walk, from);
    for (int to;
         trials->work_left > 0 && (to = walk_next(&trials->walk, NULL, 0)) != CAVE_NOWHERE;) {
        if (trials->best->hazard && walk_distance(&trials->walk, to) >= trials->best_distance)
            break;
        if (!cave_contents(&trials->cave, to) && !try_move(trials, hazard, from, to))
            return false;
    }
    return true;
}

static bool try_all(struct trials *trials, unsigned hazards)
{
    for (int from = 0; from < trials->cave.size; from++)
        for (unsigned hazard = CAVE_WUMPUS; hazard & CAVE_HAZARDS; hazard <<= 1)
            if (trials->cave.contents[from] & hazard & hazards && !try_hazard(trials, hazard, from))
                return false;
    return true;
}

enum cave_status find_suggestion(const struct cave *cave, enum cave_rules rules,
                                 struct suggestion *suggestion)
{
    *suggestion = (struct suggestion){0};
    const enum cave_status status = require_distinct_chambers(cave, rules);
    if (status != CAVE_OK) /* no placing is fair where the hunter cannot tell chambers apart */
        return status == CAVE_UNSUITABLE ? CAVE_OK : status;
    struct trials trials = {*cave, rules, .work_left = MAX_WORK, .best = suggestion};
    trials.cave.contents = array_new(cave->size, sizeof *cave->contents);
    bool has_memory = walk_init(&trials.walk, cave, WALK_PATHS) && trials.cave.contents;
    if (has_memory) {
        memcpy(trials.cave.contents, cave->contents, (size_t)cave->size);
        has_memory = try_all(&trials, CAVE_PIT | CAVE_BATS) &&
                     (suggestion->hazard || try_all(&trials, CAVE_WUMPUS));
    }
    suggestion->is_past_limit = !suggestion->hazard && trials.work_left <= 0;
    walk_free(&trials.walk);
    free(trials.cave.contents);
    return has_memory ? CAVE_OK : CAVE_NO_MEMORY;
}
