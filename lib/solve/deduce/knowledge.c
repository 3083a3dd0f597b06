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
static void note_evidence(struct place *cleared, unsigned hazards, int evidence)
{
    for (int kind = 0; kind < HAZARD_KINDS; kind++)
        if (hazards & hazard_of_kind(kind) &&
            (cleared->possible & hazard_of_kind(kind) || cleared->cleared_by[kind] != BY_STANDING))
            cleared->cleared_by[kind] = evidence;
}

void rule_out(struct knowledge *known, int place, unsigned hazards, int evidence)
{
    struct place *cleared = &known->places[place];
    if (!known->skips_evidence)
        note_evidence(cleared, hazards, evidence);
    if (!(cleared->possible & hazards))
        return;
    const bool was_suspect = cleared->possible & hazards & CAVE_WUMPUS;
    cleared->possible &= (uint8_t)~hazards;
    chart_place(known, place, cleared->is_current);
    if (!was_suspect)
        return;
    cleared->has_wumpus = false;
    for (int passage = 0; passage < CAVE_PASSAGES; passage++) {
        const int next = cleared->next[passage];
        if (next != NO_PLACE && has_current_smell(&known->places[next]))
            follow_smell(known, next);
    }
}

bool grow_places(struct knowledge *known, int needed)
{
    if (needed <= known->capacity)
        return true;
    struct place *places = array_grow(known->places, &known->capacity, needed, sizeof *places);
    if (!places)
        return false;
    known->places = places;
    const int room = known->capacity + 1; /* a search writes one past the end of its queue */
    struct chart *chart = &known->chart;
    free(chart->junctions);
    *chart = (struct chart){.junctions =
                                array_new(room, sizeof *chart->junctions + sizeof *chart->marks +
                                                    sizeof *chart->queue)};
    if (!chart->junctions)
        return false;
    chart->marks = (unsigned *)(chart->junctions + room);
    chart->queue = (int *)(chart->marks + room);
    return true;
}

bool knowledge_clone(struct knowledge *clone, const struct knowledge *known)
{
    *clone = *known;
    clone->capacity = clone->label_capacity = 0;
    clone->places = NULL;
    clone->chart = (struct chart){0};
    clone->place_of =
        array_grow(NULL, &clone->label_capacity, known->label_count, sizeof *clone->place_of);
    if (!grow_places(clone, known->count + 1 + CAVE_PASSAGES) || !clone->place_of)
        return false;
    memcpy(clone->places, known->places, (size_t)known->count * sizeof *clone->places);
    memcpy(clone->place_of, known->place_of, (size_t)known->label_count * sizeof *clone->place_of);
    return true;
}

void knowledge_free(struct knowledge *known)
{
    free(known->places);
    free(known->place_of);
    free(known->chart.junctions);
    *known = (struct knowledge){0};
}
