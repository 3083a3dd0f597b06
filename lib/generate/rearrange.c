/* Repairing a cave that is not fair, by moving the hazards at which the reasoning stalls. Each
 * goes to the best of a few empty chambers drawn at random. */
#include "generate/place_hazards.h"

enum { TRIES = 16, OBSTACLES_PER_MOVE = 4, LONGEST_HOP = 4 };

/* Scores the wumpi within two passages of a chamber, the nearer counting more. */
static int crowding(const struct cave *cave, const uint8_t *contents, int chamber)
{
    int wumpi = 0;
    for (int passage = 0; passage < CAVE_PASSAGES; passage++)
        wumpi += (hazards_around(cave, contents, cave->leads[chamber][passage]) & CAVE_WUMPUS) != 0;
    return wumpi + 3 * ((hazards_around(cave, contents, chamber) & CAVE_WUMPUS) != 0);
}

/* The first steps of a hunt have few alternatives, so a hazard there undoes all that came after. */
static int harm_to_the_start(const struct stall *stall, int chamber)
{
    const int seen_as = stall->seen_as[chamber];
    return seen_as != NOT_SEEN && seen_as < stall->seen_count / 3 ? 6 : 0;
}

/* A pit or bats do least harm where the hunter never came, or already stopped for a warning. */
static int merit_for_obstacle(const struct cave *cave, const struct stall *stall, int chamber)
{
    int merit = stall->seen_as[chamber] == NOT_SEEN ? 8 : stall->visited[chamber] ? 0 : 4;
    for (int passage = 0; passage < CAVE_PASSAGES; passage++) {
        const int next = cave->leads[chamber][passage];
        merit += cave->contents[next] & (CAVE_PIT | CAVE_BATS)
                     ? 2
                     : (cave_warnings(cave, next) & (CAVE_PIT | CAVE_BATS)) != 0;
    }
    return merit - 2 * crowding(cave, cave->contents, chamber);
}

/* A wumpus is easiest to pin down where the hunter has been on every side. */
static int merit_for_wumpus(const struct cave *cave, const struct stall *stall, int chamber)
{
    int merit = 0;
    for (int passage = 0; passage < CAVE_PASSAGES; passage++) {
        const int next = cave->leads[chamber][passage];
        merit += stall->visited[next] ? 1 + !cave_warnings(cave, next) : 0;
    }
    return merit - 3 * crowding(cave, cave->contents, chamber);
}

static bool is_free_for(const struct cave *cave, unsigned hazard, int chamber)
{
    return !cave->contents[chamber] && !(hazard & cave_warnings(cave, chamber) & CAVE_WUMPUS);
}

static void move_hazard(struct placer *placer, int from, const struct stall *stall)
{
    struct cave *cave = placer->cave;
    const uint8_t hazard = cave->contents[from];
    int to = from, best = 0;
    if (fixed_in(placer, from))
        return;
    cave->contents[from] = 0;
    for (int tries = 0; tries < TRIES; tries++) {
        const int chamber = rng_below(&placer->rng, cave->size);
        if (chamber == from || !is_free_for(cave, hazard, chamber))
            continue;
        const int merit =
            (hazard == CAVE_WUMPUS ? merit_for_wumpus : merit_for_obstacle)(cave, stall, chamber) -
            harm_to_the_start(stall, chamber);
        if (to == from || merit > best) {
            to = chamber;
            best = merit;
        }
    }
    cave->contents[to] = hazard;
}

static int hop(struct placer *placer, int chamber)
{
    for (int hops = 1 + rng_below(&placer->rng, LONGEST_HOP); hops > 0; hops--)
        chamber = placer->cave->leads[chamber][rng_below(&placer->rng, CAVE_PASSAGES)];
    return chamber;
}

/* Moves a hazard to a few passages from `near`, if that is somewhere free. */
static void move_near(struct placer *placer, int from, int near)
{
    struct cave *cave = placer->cave;
    const uint8_t hazard = cave->contents[from];
    const int to = hop(placer, near);
    if (fixed_in(placer, from))
        return;
    cave->contents[from] = 0;
    cave->contents[is_free_for(cave, hazard, to) ? to : from] = hazard;
}

/* Returns the first chamber that has one of `hazards`, counting on from a random chamber. The cave
 * must have one. */
static int find_hazard(struct placer *placer, unsigned hazards)
{
    int chamber = rng_below(&placer->rng, placer->cave->size);
    while (!(placer->cave->contents[chamber] & hazards))
        chamber = chamber + 1 < placer->cave->size ? chamber + 1 : 0;
    return chamber;
}

/* Lists the chambers with hazards that border where the hunter could walk, or only those at or near
 * a living wumpus. Returns how many. */
static int list_obstacles(struct placer *placer, const struct stall *stall, bool only_by_wumpi)
{
    const uint8_t *hazards = stall->hazards;
    int count = 0;
    for (int i = 0; i < stall->in_reach_count; i++) {
        const int chamber = stall->in_reach[i];
        if (hazards[chamber] && hazards[chamber] == placer->cave->contents[chamber] &&
            (!only_by_wumpi || hazards[chamber] == CAVE_WUMPUS ||
             crowding(placer->cave, hazards, chamber)))
            placer->chambers[count++] = chamber;
    }
    return count;
}

void move_obstacles(struct placer *placer, const struct stall *stall)
{
    int count = list_obstacles(placer, stall, true);
    if (count < stall->wumpi) /* most wumpi are still out of reach, so open up everywhere */
        count = list_obstacles(placer, stall, false);
    if (count == 0) {
        nudge_a_wumpus(placer);
        return;
    }
    const int moves = 1 + count / OBSTACLES_PER_MOVE;
    rng_sample(&placer->rng, placer->chambers, count, moves);
    for (int i = 0; i < moves; i++) {
        const int chamber = placer->chambers[i];
        const bool is_far_from_all = placer->cave->contents[chamber] == CAVE_WUMPUS &&
                                     stall->seen_count * TRIES < placer->cave->size;
        if (is_far_from_all) /* a random chamber would be out of the hunter's reach */
            move_near(placer, chamber, chamber);
        else
            move_hazard(placer, chamber, stall);
    }
}

void nudge_a_wumpus(struct placer *placer)
{
    const int lair = find_hazard(placer, CAVE_WUMPUS);
    move_near(placer, lair, lair);
}

void hide_a_wumpus(struct placer *placer, int lair)
{
    const bool has_obstacles = placer->recipe->pits + placer->recipe->bats > 0;
    const bool moves_obstacle = has_obstacles && rng_below(&placer->rng, 3) > 0;
    if (placer->cave->contents[lair] != CAVE_WUMPUS) /* it was killed after it had moved */
        nudge_a_wumpus(placer);
    else
        move_near(placer, moves_obstacle ? find_hazard(placer, CAVE_PIT | CAVE_BATS) : lair, lair);
}
