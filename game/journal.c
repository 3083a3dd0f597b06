/* Keeping the hunter's record up to date. */
#include "journal.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "common/cli.h"

void journal_free(struct journal *journal)
{
    table_free(&journal->names);
    free(journal->places);
    *journal = (struct journal){0};
}

int journal_label(struct journal *journal, const char *name)
{
    const int fresh = journal_size(journal);
    const int label = table_add(&journal->names, name, strlen(name));
    cli_need_memory(label >= 0);
    if (label == fresh) {
        journal->places = cli_need(
            array_grow(journal->places, &journal->capacity, label + 1, sizeof *journal->places));
        journal->places[label] = (struct note){.beyond = {UNLABELLED, UNLABELLED, UNLABELLED}};
    }
    return label;
}

const char *journal_name(const struct journal *journal, int label)
{
    return table_key(&journal->names, label);
}

void journal_note_sighting(struct journal *journal, const struct sighting *sighting)
{
    struct note *place = &journal->places[sighting->here];
    for (int passage = 0; passage < CAVE_PASSAGES; passage++) {
        const int far = sighting->beyond[passage];
        if (far == UNLABELLED)
            continue;
        place->has_namesakes |= place->visited && place->beyond[passage] != far;
        place->beyond[passage] = far;
    }
    place->visited = true;
    place->warnings = sighting->warnings;
    place->stirs = journal->stirs;
    journal->here = sighting->here;
}

/* Walking is the only way to learn where a tunnel leads, and where bats hang. */
static void note_walk(struct journal *journal, const struct turn *turn)
{
    int *far = &journal->places[journal->here].beyond[turn->command.passage];
    const struct sighting *arrival = &turn->sighting;
    if (!turn_has(turn, CAVE_EVENT_CARRIED)) {
        *far = arrival->here;
        if (arrival->way_back != CAVE_NOWHERE && arrival->beyond[arrival->way_back] == UNLABELLED)
            journal->places[arrival->here].beyond[arrival->way_back] = journal->here;
    } else if (*far >= 0) {
        journal->places[*far].has_bats = true;
    } else {
        *far = LEADS_TO_BATS;
    }
}

void journal_note_turn(struct journal *journal, const struct turn *turn)
{
    if (turn->command.action == CAVE_MOVE)
        note_walk(journal, turn);
    journal->stirs += turn_has(turn, CAVE_EVENT_EXPLODED) || turn_has(turn, CAVE_EVENT_SCARED) ||
                      turn_has(turn, CAVE_EVENT_KILLED);
    journal_note_sighting(journal, &turn->sighting);
}
