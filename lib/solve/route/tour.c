/* Between kills only a few chambers matter: the entry, and the three stands beside each wumpus. So
 * the search is over (wumpi dead, stand), whatever the size of the cave. Dynamic programming finds
 * the fewest moves to each such state, and the kills are traced back from the best last one. */
#include "solve/route/tour.h"

#include <limits.h>
#include <stdlib.h>

#include "base/array.h"

/* Stand 3 * w + p is where passage p of wumpus w leads, and the entry comes after them all. */
enum { MAX_STANDS = MAX_TOUR * CAVE_PASSAGES + 1, FAR = INT_MAX / 2 };

struct best {
    int moves;
    int last_kill;   /* the stand of the latest kill on the way here */
    int kill_before; /* for a state just after a kill: the stand of the kill before it */
};

struct tour {
    const struct cave *cave;
    int lairs[MAX_TOUR], wumpi;
    int stands[MAX_STANDS], stand_count;
    int apart[MAX_STANDS][MAX_STANDS]; /* moves, with every wumpus alive */
    struct best (*best)[MAX_STANDS];   /* indexed by the set of dead wumpi, and then by stand */
};

static void find_stands(struct tour *tour)
{
    const struct cave *cave = tour->cave;
    for (int lair = 0; lair < cave->size; lair++) {
        if (!(cave->contents[lair] & CAVE_WUMPUS))
            continue;
        tour->lairs[tour->wumpi++] = lair;
        for (int passage = 0; passage < CAVE_PASSAGES; passage++)
            tour->stands[tour->stand_count++] = cave->leads[lair][passage];
    }
    tour->stands[tour->stand_count++] = cave_entry(cave);
}

static bool is_safe(const struct tour *tour, int stand)
{
    return !(tour->cave->contents[tour->stands[stand]] & CAVE_HAZARDS);
}

static void measure_distances(struct tour *tour, struct walk *walk)
{
    for (int from = 0; from < tour->stand_count; from++) {
        walk_start(walk, tour->stands[from]);
        if (is_safe(tour, from))
            walk_finish(walk, tour->cave->contents, CAVE_HAZARDS);
        for (int to = 0; to < tour->stand_count; to++)
            tour->apart[from][to] = is_safe(tour, to) && walk->reached[tour->stands[to]]
                                        ? walk_distance(walk, tour->stands[to])
                                        : FAR;
    }
}

/* A dead wumpus's chamber is a short cut between its stands, unless it has another hazard. */
static int moves_between(const struct tour *tour, unsigned dead, int from, int to)
{
    const int wumpus = from / CAVE_PASSAGES;
    const bool has_short_cut =
        wumpus == to / CAVE_PASSAGES && dead >> wumpus & 1 && is_safe(tour, to) &&
        !(tour->cave->contents[tour->lairs[wumpus]] & (CAVE_PIT | CAVE_BATS));
    return min_int(tour->apart[from][to], has_short_cut ? 2 : FAR);
}

static void walk_between_stands(struct tour *tour, unsigned dead)
{
    struct best *best = tour->best[dead];
    for (bool improved = true; improved;) {
        improved = false;
        for (int from = 0; from < tour->stand_count; from++)
            for (int to = 0; best[from].moves < FAR && to < tour->stand_count; to++) {
                const int moves = best[from].moves + moves_between(tour, dead, from, to);
                if (moves >= best[to].moves)
                    continue;
                best[to].moves = moves;
                best[to].last_kill = best[from].last_kill;
                improved = true;
            }
    }
}

static void kill_from_each_stand(struct tour *tour, unsigned dead)
{
    for (int stand = 0; stand < tour->wumpi * CAVE_PASSAGES; stand++) {
        const struct best *before = &tour->best[dead][stand];
        const unsigned more = dead | 1U << stand / CAVE_PASSAGES;
        if (more != dead)
            tour->best[more][stand] = (struct best){before->moves, stand, before->last_kill};
    }
}

static void trace_back(const struct tour *tour, struct kill kills[MAX_TOUR])
{
    unsigned dead = (1U << tour->wumpi) - 1;
    int stand = 0;
    for (int other = 1; other < tour->wumpi * CAVE_PASSAGES; other++)
        if (tour->best[dead][other].moves < tour->best[dead][stand].moves)
            stand = other;
    for (int i = tour->wumpi - 1; i >= 0; i--) {
        const int wumpus = stand / CAVE_PASSAGES;
        kills[i] = (struct kill){tour->stands[stand], tour->lairs[wumpus]};
        stand = tour->best[dead][stand].kill_before;
        dead &= ~(1U << wumpus);
    }
}

bool plan_tour(struct walk *walk, struct kill kills[MAX_TOUR])
{
    struct tour tour = {.cave = walk->cave};
    find_stands(&tour);
    const unsigned all_dead = (1U << tour.wumpi) - 1;
    tour.best = array_new((int)all_dead + 1, sizeof *tour.best);
    if (!tour.best)
        return false;
    measure_distances(&tour, walk);
    for (unsigned dead = 0; dead <= all_dead; dead++)
        for (int stand = 0; stand < tour.stand_count; stand++)
            tour.best[dead][stand].moves = FAR;
    tour.best[0][tour.stand_count - 1].moves = 0;
    for (unsigned dead = 0; dead < all_dead; dead++) {
        walk_between_stands(&tour, dead);
        kill_from_each_stand(&tour, dead);
    }
    trace_back(&tour, kills);
    free(tour.best);
    return true;
}
