#include "solve/deduce/knowledge.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"

/* The one neighbour of a visited place that may hold `hazard`, or NO_PLACE if none or several. */
static int only_suspect(const struct knowledge *known, int place, unsigned hazard)
{
    int suspect = NO_PLACE;
    for (int passage = 0; passage < CAVE_PASSAGES; passage++) {
        const int next = known->places[place].next[passage];
        if (next == suspect || !(known->places[next].possible & hazard))
            continue;
        if (suspect != NO_PLACE)
            return NO_PLACE;
        suspect = next;
    }
    return suspect;
}

int telltale_of(const struct knowledge *known, int place, unsigned hazard)
{
    for (int passage = 0; passage < CAVE_PASSAGES; passage++) {
        const int near = known->places[place].next[passage];
        if (near != NO_PLACE && is_warned(&known->places[near], hazard) &&
            only_suspect(known, near, hazard) == place)
            return near;
    }
    return NO_PLACE;
}

int located_wumpus(const struct knowledge *known)
{
    int lair = known->first_clue;
    while (lair != NO_PLACE && !known->places[lair].has_wumpus)
        lair = known->places[lair].next_clue;
    return lair;
}

unsigned certain_hazards(const struct knowledge *known, int place)
{
    const struct place *there = &known->places[place];
    const bool has_bats = there->has_bats || telltale_of(known, place, CAVE_BATS) != NO_PLACE;
    return (there->has_wumpus ? CAVE_WUMPUS : 0) | (has_bats ? CAVE_BATS : 0) |
           (telltale_of(known, place, CAVE_PIT) != NO_PLACE ? CAVE_PIT : 0);
}

static void add_clue(struct knowledge *known, int place)
{
    known->needs_count = true;
    if (known->places[place].is_clue)
        return;
    known->places[place].is_clue = true;
    known->places[place].next_clue = known->first_clue;
    known->first_clue = place;
    known->clue_count++;
}

void locate_wumpus(struct knowledge *known, int place, int evidence)
{
    if (known->places[place].has_wumpus)
        return;
    known->places[place].has_wumpus = true;
    known->places[place].located_by = evidence;
    add_clue(known, place);
}

void follow_smell(struct knowledge *known, int place)
{
    add_clue(known, place);
    const int suspect = only_suspect(known, place, CAVE_WUMPUS);
    if (suspect != NO_PLACE)
        locate_wumpus(known, suspect, place);
}

/* The latest evidence replaces the earlier, since it is the easiest for a player to check. */
void rule_out(struct knowledge *known, int place, unsigned hazards, int evidence)
{
    struct place *cleared = &known->places[place];
    const bool was_suspect = cleared->possible & hazards & CAVE_WUMPUS;
    for (int kind = 0; kind < HAZARD_KINDS; kind++)
        if (hazards & hazard_of_kind(kind) &&
            (cleared->possible & hazard_of_kind(kind) || cleared->cleared_by[kind] != BY_STANDING))
            cleared->cleared_by[kind] = evidence;
    cleared->possible &= (uint8_t)~hazards;
    if (!was_suspect)
        return;
    cleared->has_wumpus = false;
    for (int passage = 0; passage < CAVE_PASSAGES; passage++) {
        const int next = cleared->next[passage];
        if (next != NO_PLACE && has_current_smell(&known->places[next]))
            follow_smell(known, next);
    }
}

bool knowledge_clone(struct knowledge *clone, const struct knowledge *known)
{
    *clone = *known;
    clone->capacity = clone->label_capacity = 0;
    clone->places = array_grow(NULL, &clone->capacity, known->count, sizeof *clone->places);
    clone->place_of =
        array_grow(NULL, &clone->label_capacity, known->label_count, sizeof *clone->place_of);
    if (!clone->places || !clone->place_of)
        return false;
    memcpy(clone->places, known->places, (size_t)known->count * sizeof *clone->places);
    memcpy(clone->place_of, known->place_of, (size_t)known->label_count * sizeof *clone->place_of);
    return true;
}

void knowledge_free(struct knowledge *known)
{
    free(known->places);
    free(known->place_of);
    *known = (struct knowledge){0};
}
