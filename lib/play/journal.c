#include "play/journal.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"

void journal_free(struct journal *journal)
{
    table_free(&journal->names);
    free(journal->notes);
}

int journal_label(struct journal *journal, const char *name)
{
    const int fresh = journal->names.count;
    struct note *notes = array_grow(journal->notes, &journal->capacity, fresh + 1, sizeof *notes);
    if (!notes)
        return UNLABELLED;
    journal->notes = notes;
    notes[fresh] = (struct note){.known.beyond = {UNLABELLED, UNLABELLED, UNLABELLED}};
    return table_add(&journal->names, name, strlen(name));
}

const char *journal_name(const struct journal *journal, int label)
{
    return table_key(&journal->names, label);
}

static void note_sighting(struct journal *journal, const struct sighting *sighting)
{
    struct cave_place *place = journal_place(journal, sighting->here);
    for (int passage = 0; passage < CAVE_PASSAGES; passage++) {
        const int far = sighting->beyond[passage];
        if (far == UNLABELLED)
            continue;
        place->has_namesakes |= place->visited && place->beyond[passage] != far;
        place->beyond[passage] = far;
    }
    place->visited = true;
    place->warnings = sighting->warnings;
    journal->notes[sighting->here].stirs = journal->stirs;
    journal->here = sighting->here;
}

/* Walking is the only way to learn where a tunnel leads, and where bats hang. */
static void note_walk(struct journal *journal, const struct turn *turn)
{
    int *far = &journal_place(journal, journal->here)->beyond[turn->command.passage];
    const struct sighting *arrival = &turn->sighting;
    if (!turn_has(turn, CAVE_EVENT_CARRIED)) {
        *far = arrival->here;
        if (arrival->way_back != CAVE_NOWHERE && arrival->beyond[arrival->way_back] == UNLABELLED)
            journal_place(journal, arrival->here)->beyond[arrival->way_back] = journal->here;
    } else if (*far >= 0) {
        journal_place(journal, *far)->has_bats = true;
    } else {
        *far = CAVE_LEADS_TO_BATS;
    }
}

void journal_note_turn(struct journal *journal, const struct turn *turn)
{
    if (turn->command.action == CAVE_MOVE)
        note_walk(journal, turn);
    journal->stirs += turn_has(turn, CAVE_EVENT_EXPLODED) || turn_has(turn, CAVE_EVENT_SCARED) ||
                      turn_has(turn, CAVE_EVENT_KILLED) || turn_has(turn, CAVE_EVENT_MISSED);
    note_sighting(journal, &turn->sighting);
}
