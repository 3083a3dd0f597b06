#include "solve/deduce/aim.h"

static int index_of(const struct approaches *approaches, int place)
{
    int index = 0;
    while (index < approaches->count && approaches->from[index].place != place)
        index++;
    return index;
}

void find_approaches(const struct knowledge *known, int target, struct approaches *approaches)
{
    struct approach *from = approaches->from;
    from[0] = (struct approach){.place = target};
    approaches->count = 1;
    for (int i = 0; i < approaches->count && from[i].length < known->rules->info.range; i++)
        for (int passage = 0; passage < CAVE_PASSAGES; passage++) {
            const int next = known->places[from[i].place].next[passage];
            if (next != NO_PLACE && index_of(approaches, next) == approaches->count)
                from[approaches->count++] = (struct approach){next, from[i].length + 1, i};
        }
}

struct flight aim_at(const struct knowledge *known, int stand, int target)
{
    struct approaches approaches;
    struct flight flight = {0};
    find_approaches(known, target, &approaches);
    for (int at = index_of(&approaches, stand); at > 0;) {
        at = approaches.from[at].onward;
        flight.through[flight.length++] = approaches.from[at].place;
    }
    return flight;
}

struct flight known_flight(const struct knowledge *known, const struct turn *turn)
{
    struct flight flight = {0};
    for (int at = known->here; flight.length < turn->flight.length;) {
        const int label = turn->flight.through[flight.length];
        const int next = label == UNLABELLED ? NO_PLACE : place_with_label(known, label);
        if (next == NO_PLACE || passage_between(known->places[at].next, next) == CAVE_NOWHERE)
            break;
        at = flight.through[flight.length++] = next;
    }
    return flight;
}

int target_of(const struct knowledge *known, const struct turn *turn)
{
    if (turn->flight.length == 0)
        return known->places[known->here].next[turn->command.passage];
    const struct flight flight = known_flight(known, turn);
    int suspect = NO_PLACE;
    for (int i = 0; i < flight.length; i++) {
        const struct place *place = &known->places[flight.through[i]];
        if (!(place->possible & CAVE_WUMPUS))
            continue;
        if (suspect != NO_PLACE)
            return NO_PLACE;
        suspect = flight.through[i];
        if (place->has_wumpus)
            return suspect;
    }
    if (flight.length < turn->flight.length)
        return NO_PLACE;
    return suspect != NO_PLACE ? suspect : flight.through[flight.length - 1];
}

bool is_sure_hit(const struct knowledge *known, const struct turn *turn)
{
    if (turn->flight.length == 0)
        return known->places[target_of(known, turn)].has_wumpus;
    const struct flight flight = known_flight(known, turn);
    for (int i = 0; i < flight.length && flight.through[i] != known->here; i++)
        if (known->places[flight.through[i]].has_wumpus)
            return true;
    return false;
}
