/* A breadth-first search over where the hunter stands and what is still in doubt. With one wumpus
 * nothing moves, so a few sets of chambers say all that lib/solve/deduce would know, far more
 * cheaply. Only chambers beside a warning can ever be doubted, and walks that differ elsewhere
 * share a state. */
#include "solve/prove/shortest.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/table.h"
#include "model/model.h"
#include "rules/rule_set.h"

_Static_assert(MAX_SHORTEST <= 64, "a set has a bit for each chamber");

enum { WUMPUS_KIND = 0 };

/* The visit that locates a wumpus is beside it, or beside the last other suspect of a smell, and so
 * at most this many passages from the wumpus. */
enum { FARTHEST_FIND = 3 };

struct doubt_state {
    chamber_set doubts[HAZARD_KINDS]; /* where each hazard is not ruled out */
    chamber_set smelt; /* the chambers visited that have the smell; if counting, only whether any */
    int64_t here;      /* as wide as the rest, since padding would be hashed */
};

struct arrival {
    int from, passage; /* the state before, and the way out of it */
};

struct shortest_search {
    const struct cave *cave;
    bool counts;     /* the hunter reasons from there being only one wumpus */
    bool shoots_far; /* the wumpus is in range as soon as it is located */
    int lair;
    chamber_set around[MAX_SHORTEST];
    unsigned warnings[MAX_SHORTEST];
    struct table states; /* numbered in the order found, and so the queue too */
    struct arrival *arrivals;
    int capacity;
};

static struct doubt_state step_into(const struct shortest_search *search, struct doubt_state state,
                                    int chamber)
{
    const unsigned warnings = search->warnings[chamber];
    for (int kind = 0; kind < HAZARD_KINDS; kind++)
        if (!(warnings & hazard_of_kind(kind)))
            state.doubts[kind] &= ~search->around[chamber];
    if (warnings & CAVE_WUMPUS && search->counts)
        state.doubts[WUMPUS_KIND] &= search->around[chamber];
    if (warnings & CAVE_WUMPUS)
        state.smelt |= only(search->counts ? search->lair : chamber);
    state.here = chamber;
    return state;
}

static struct doubt_state survey(struct shortest_search *search)
{
    const struct cave *cave = search->cave;
    struct doubt_state start = {0};
    for (int chamber = 0; chamber < cave->size; chamber++) {
        if (cave->contents[chamber] & CAVE_WUMPUS)
            search->lair = chamber;
        search->warnings[chamber] = cave_warnings(cave, chamber);
        for (int passage = 0; passage < CAVE_PASSAGES; passage++)
            search->around[chamber] |= only(cave->leads[chamber][passage]);
        for (int kind = 0; kind < HAZARD_KINDS; kind++)
            if (search->warnings[chamber] & hazard_of_kind(kind))
                start.doubts[kind] |= search->around[chamber];
    }
    for (int kind = 0; kind < HAZARD_KINDS; kind++)
        start.doubts[kind] &= ~only(cave_entry(cave));
    return step_into(search, start, cave_entry(cave));
}

static bool is_safe(const struct doubt_state *state, int chamber)
{
    return !((state->doubts[0] | state->doubts[1] | state->doubts[2]) & only(chamber));
}

static bool can_shoot(const struct shortest_search *search, const struct doubt_state *state)
{
    if (!search->shoots_far && !(search->warnings[state->here] & CAVE_WUMPUS))
        return false;
    if (search->counts)
        return state->smelt && state->doubts[WUMPUS_KIND] == only(search->lair);
    for (int passage = 0; passage < CAVE_PASSAGES; passage++) {
        const int smell = search->cave->leads[search->lair][passage];
        if (state->smelt & only(smell) &&
            (state->doubts[WUMPUS_KIND] & search->around[smell]) == only(search->lair))
            return true;
    }
    return false;
}

static bool reach(struct shortest_search *search, const struct doubt_state *state,
                  struct arrival arrival)
{
    const int known = search->states.count;
    struct arrival *arrivals =
        array_grow(search->arrivals, &search->capacity, known + 1, sizeof *arrivals);
    if (!arrivals)
        return false;
    search->arrivals = arrivals;
    const int number = table_add(&search->states, state, sizeof *state);
    if (number == known)
        arrivals[number] = arrival;
    return number >= 0;
}

static enum cave_status trace_back(const struct shortest_search *search, int last,
                                   struct cave_route *win)
{
    int moves = 0;
    for (int state = last; state > 0; state = search->arrivals[state].from)
        moves++;
    if (!(win->commands = array_new(moves, sizeof *win->commands)))
        return CAVE_NO_MEMORY;
    win->length = moves;
    for (int state = last; state > 0; state = search->arrivals[state].from)
        win->commands[--moves] = (struct cave_command){CAVE_MOVE, search->arrivals[state].passage};
    return CAVE_OK;
}

static enum cave_status run(struct shortest_search *search, struct cave_route *win)
{
    struct doubt_state state = survey(search);
    if (!reach(search, &state, (struct arrival){0}))
        return CAVE_NO_MEMORY;
    for (int number = 0; number < search->states.count; number++) {
        memcpy(&state, table_key(&search->states, number), sizeof state);
        if (can_shoot(search, &state))
            return trace_back(search, number, win);
        for (int passage = 0; passage < CAVE_PASSAGES; passage++) {
            const int chamber = search->cave->leads[state.here][passage];
            if (!is_safe(&state, chamber))
                continue;
            const struct doubt_state next = step_into(search, state, chamber);
            if (!reach(search, &next, (struct arrival){number, passage}))
                return CAVE_NO_MEMORY;
        }
    }
    return CAVE_UNSUITABLE;
}

enum cave_status find_shortest_win(const struct cave *cave, enum cave_rules rules,
                                   enum cave_grade grade, struct cave_route *moves)
{
    struct shortest_search search = {.cave = cave,
                                     .counts = grade != CAVE_GRADE_EASY,
                                     .shoots_far = rule_set_of(rules)->info.range >= FARTHEST_FIND};
    *moves = (struct cave_route){0};
    const enum cave_status status = run(&search, moves);
    table_free(&search.states);
    free(search.arrivals);
    return status;
}
