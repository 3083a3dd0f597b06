/* Repairing a cave that is not fair, by moving the hazards at which the reasoning stalls. */
#include "base/array.h"
#include "generate/stock.h"

enum { TRIES = 24, OBSTACLES_PER_MOVE = 8 };

/* Whether the hunter of `stall` would have been warned of a hazard in this chamber. */
static bool was_sensed(const struct hunt *stall, int chamber)
{
    return stall && place_with_label(&stall->known, chamber) != NO_PLACE;
}

/* To an empty chamber, and if one is soon found, one that leaves the reasoning so far as it was.
 * A wumpus never moves beside another. */
static void move_hazard(struct stocker *stocker, int from, const struct hunt *stall)
{
    struct cave *cave = stocker->cave;
    const uint8_t hazard = cave->contents[from];
    int to = from;
    cave->contents[from] = 0;
    for (int tries = 0; tries < TRIES; tries++) {
        const int chamber = rng_below(&stocker->rng, cave->size);
        if (cave->contents[chamber] || (hazard & cave_warnings(cave, chamber) & CAVE_WUMPUS))
            continue;
        to = chamber;
        if (!was_sensed(stall, chamber))
            break;
    }
    cave->contents[to] = hazard;
}

void move_obstacles(struct stocker *stocker, const struct hunt *stall)
{
    const struct knowledge *known = &stall->known;
    int count = 0;
    for (int place = known->here; place != NO_PLACE; place = known->places[place].next_in_line) {
        const int chamber = known->places[place].label;
        if (stall->game->hazards[chamber] &&
            stall->game->hazards[chamber] == stocker->cave->contents[chamber])
            stocker->chambers[count++] = chamber;
    }
    if (count == 0) {
        move_a_wumpus(stocker);
        return;
    }
    const int moves = 1 + count / OBSTACLES_PER_MOVE;
    rng_sample(&stocker->rng, stocker->chambers, count, moves);
    for (int i = 0; i < moves; i++)
        move_hazard(stocker, stocker->chambers[i], stall);
}

void move_a_wumpus(struct stocker *stocker)
{
    int lair = 0;
    for (int skipped = rng_below(&stocker->rng, stocker->recipe->wumpi);; lair++)
        if (stocker->cave->contents[lair] == CAVE_WUMPUS && skipped-- == 0)
            break;
    move_hazard(stocker, lair, NULL);
}
