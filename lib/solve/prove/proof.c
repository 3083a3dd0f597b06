#include "solve/prove/proof.h"

#include <string.h>

#include "base/table.h"

/* Each level of recursion holds a copy of the playout, so the first two limits bound the stack and
 * the heap. */
enum { MAX_DEPTH = 400, MAX_CHAMBERS_HELD = 3000000, MAX_CROSSROADS = 400000, TURN_WORK = 8 };

/* Each step costs more in a cave that outgrows the cache. */
enum { CHAMBERS_IN_CACHE = 300000 };

struct level_proof {
    struct proof *proof;
    enum cave_grade level;
    enum cave_status status;
    int depth;
    struct table crossroads; /* at the hard level: those met before, all won or being tried */
};

static bool always_wins(struct level_proof *trial, struct playout *playout);

static bool fail(struct level_proof *trial, enum cave_status status)
{
    trial->status = status;
    return false;
}

static bool spend(struct level_proof *trial, long work)
{
    const int weight = 1 + trial->proof->cave->size / CHAMBERS_IN_CACHE;
    return (trial->proof->work_left -= weight * work) >= 0 || fail(trial, CAVE_GAVE_UP);
}

/* Whether a copy of the playout always wins after following `plan`, or if that is NULL, after
 * chance picks `option`. */
static bool branch_wins(struct level_proof *trial, const struct playout *playout,
                        const struct plan *plan, int option)
{
    const int size = trial->proof->cave->size;
    if (trial->depth == MAX_DEPTH || (long)trial->depth * size > MAX_CHAMBERS_HELD)
        return fail(trial, CAVE_GAVE_UP);
    if (!spend(trial, 2 * TURN_WORK + playout->known.count + size / 8))
        return false;
    struct playout branch;
    bool wins = playout_clone(&branch, playout) || fail(trial, CAVE_NO_MEMORY);
    if (wins) {
        if (plan)
            playout_follow(&branch, plan);
        else
            playout_choose(&branch, option);
        trial->depth++;
        wins = always_wins(trial, &branch);
        trial->depth--;
    }
    playout_free(&branch);
    return wins;
}

static bool every_option_wins(struct level_proof *trial, const struct playout *playout)
{
    for (int option = 0; option < playout->game->options; option++)
        if (!branch_wins(trial, playout, NULL, option))
            return false;
    return true;
}

static const struct visit_filter *filter_for(const struct level_proof *trial,
                                             const struct playout *playout)
{
    return playout->has_met_chance ? NULL : trial->proof->filter;
}

/* Records the state of a playout that has explored all it can, and returns whether it is new. Every
 * choice is tried from such a crossroads, so where the hunter stands and the order in which places
 * were seen cannot change the result, and are left out of the key. */
static bool note_crossroads(struct level_proof *trial, const struct playout *playout)
{
    const struct knowledge *known = &playout->known;
    struct {
        uint8_t hazards[CAVE_MAX_HARD], beliefs[CAVE_MAX_HARD];
        bool unseen_are_clear, is_filtered;
    } key = {.unseen_are_clear = known->unseen_are_clear,
             .is_filtered = filter_for(trial, playout) != NULL};
    memcpy(key.hazards, playout->game->hazards, (size_t)trial->proof->cave->size);
    for (const struct place *place = known->places; place < known->places + known->count; place++) {
        const bool is_reached = place->mark == known->mark;
        key.beliefs[place->label] =
            (uint8_t)(place->possible | place->visited | place->is_current << 4 |
                      place->has_bats << 5 | place->has_wumpus << 6 | is_reached << 7);
    }
    const int before = trial->crossroads.count,
              number = table_add(&trial->crossroads, &key, sizeof key);
    if (number < 0 || number == MAX_CROSSROADS)
        return fail(trial, number < 0 ? CAVE_NO_MEMORY : CAVE_GAVE_UP);
    return number == before;
}

static bool a_landing_is_new(const struct playout *playout)
{
    const struct knowledge *known = &playout->known;
    int unexplored = 0;
    for (int chamber = 0; chamber < playout->game->cave->size; chamber++)
        unexplored += playout->game->hazards[chamber] == 0;
    for (const struct place *place = known->places; place < known->places + known->count; place++)
        unexplored -= place->is_current && playout->game->hazards[place->label] == 0;
    return unexplored > 0;
}

/* A landing that teaches nothing leads back to a stall that is being tried, and so counts as won.
 * That is sound because some landing is new, and riding on reaches it with probability 1. */
static bool riding_again_wins(struct level_proof *trial, const struct playout *playout)
{
    const struct knowledge *known = &playout->known;
    int roost = known->here;
    while (roost != NO_PLACE &&
           !(known->places[roost].has_bats && known->places[roost].possible == CAVE_BATS))
        roost = known->places[roost].next_in_line;
    if (roost == NO_PLACE || !a_landing_is_new(playout))
        return false;
    const struct plan plan = plan_toward(known, CAVE_MOVE, roost);
    return branch_wins(trial, playout, &plan, 0);
}

/* Trying gambles in one fixed order would hide luck, so each chamber that risks only bats must lead
 * to a win. */
static bool every_gamble_wins(struct level_proof *trial, const struct playout *playout)
{
    const struct knowledge *known = &playout->known;
    const struct visit_filter *filter = filter_for(trial, playout);
    if (!note_crossroads(trial, playout))
        return trial->status == CAVE_OK;
    bool has_one = false, skips_one = false;
    for (int place = known->here; place != NO_PLACE; place = known->places[place].next_in_line) {
        const bool is_gamble = risks_only_bats(&known->places[place]);
        skips_one |= is_gamble || is_unexplored(&known->places[place]);
        if (!is_gamble || !filter_wants(filter, known, place))
            continue;
        const struct plan plan = plan_toward(known, CAVE_MOVE, place);
        if (!branch_wins(trial, playout, &plan, 0))
            return false;
        has_one = true;
    }
    return has_one || (!skips_one && riding_again_wins(trial, playout));
}

/* After a gamble, which wumpus was seen first is a matter of luck too, so every safe kill must lead
 * to a win. */
static bool every_kill_wins(struct level_proof *trial, const struct playout *playout)
{
    const struct knowledge *known = &playout->known;
    if (!note_crossroads(trial, playout))
        return trial->status == CAVE_OK;
    for (int lair = known->first_clue; lair != NO_PLACE; lair = known->places[lair].next_clue)
        for (int passage = 0; known->places[lair].has_wumpus && passage < CAVE_PASSAGES;
             passage++) {
            const struct plan plan = {CAVE_SHOOT, known->places[lair].next[passage], lair};
            if (is_safe_stand(known, plan.from, lair) && !branch_wins(trial, playout, &plan, 0))
                return false;
        }
    return true;
}

static bool wins_from_stall(struct level_proof *trial, struct playout *playout)
{
    playout->has_stalled = true;
    if (trial->level == CAVE_GRADE_HARD)
        return every_gamble_wins(trial, playout);
    if (trial->proof->stall) {
        playout_free(trial->proof->stall);
        *trial->proof->stall = *playout;
        *playout = (struct playout){0};
    }
    return false;
}

/* Plays on from the middle of a turn, or from the start, which is like a turn that did nothing. */
static bool always_wins(struct level_proof *trial, struct playout *playout)
{
    while (playout->game->phase == CAVE_AWAITS_HUNTER) {
        struct plan plan;
        playout->known.effort = TURN_WORK;
        if (!playout_learn(playout))
            return fail(trial, CAVE_NO_MEMORY);
        const bool has_plan =
            plan_safe_step(&playout->known, filter_for(trial, playout), WITHOUT_WAY, &plan);
        if (!spend(trial, playout->known.effort))
            return false;
        if (!has_plan)
            return wins_from_stall(trial, playout);
        if (playout->has_stalled && plan.action == CAVE_SHOOT && playout->known.wumpi > 1)
            return every_kill_wins(trial, playout);
        playout_follow(playout, &plan);
    }
    if (playout->game->phase == CAVE_AWAITS_CHANCE)
        return every_option_wins(trial, playout);
    if (playout->commands > trial->proof->commands)
        trial->proof->commands = playout->commands;
    trial->proof->last_lair = playout->game->last_kill;
    return playout->game->phase == CAVE_WON;
}

enum cave_status prove_level(struct proof *proof, enum cave_grade level, bool *wins)
{
    struct level_proof trial = {.proof = proof, .level = level};
    struct playout playout;
    proof->commands = 0;
    const bool has_started = proof->start
                                 ? playout_clone(&playout, proof->start)
                                 : playout_start(&playout, proof->cave, proof->rules, level);
    playout.known.skips_evidence = true;
    if (has_started)
        *wins = spend(&trial, 2 * (TURN_WORK + (long)proof->cave->size)) &&
                always_wins(&trial, &playout);
    else
        *wins = fail(&trial, CAVE_NO_MEMORY);
    playout_free(&playout);
    table_free(&trial.crossroads);
    return trial.status;
}

/* Medium is tried first, and easy only counts where medium wins too. A hint cannot know the grade
 * and so always counts the wumpi, which on rare caves changes the order of kills for the worse. */
enum cave_status prove_weakest_level(struct proof *proof, enum cave_grade strongest,
                                     enum cave_grade *grade)
{
    bool wins;
    *grade = CAVE_GRADE_LUCK;
    enum cave_status status = prove_level(proof, CAVE_GRADE_MEDIUM, &wins);
    if (status == CAVE_OK && wins) {
        status = prove_level(proof, CAVE_GRADE_EASY, &wins);
        *grade = wins ? CAVE_GRADE_EASY : CAVE_GRADE_MEDIUM;
    } else if (status == CAVE_OK && strongest == CAVE_GRADE_HARD &&
               proof->cave->size <= CAVE_MAX_HARD && rides_are_safe(rule_set_of(proof->rules))) {
        status = prove_level(proof, CAVE_GRADE_HARD, &wins);
        *grade = wins ? CAVE_GRADE_HARD : CAVE_GRADE_LUCK;
    }
    if (status != CAVE_OK)
        *grade = CAVE_GRADE_UNKNOWN;
    return status;
}
