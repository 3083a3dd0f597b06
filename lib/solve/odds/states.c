#include "solve/odds/states.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"

/* Arrays double as they grow, so the peak of memory may be twice MAX_BYTES. */
enum { MAX_BYTES = 160 << 20, BYTES_PER_KEY = 32 };

bool states_spend(struct states *states, long work)
{
    states->work_left -= work;
    if (states->status == CAVE_OK && (states->work_left < 0 || states->bytes > MAX_BYTES))
        states->status = CAVE_GAVE_UP;
    return states->status == CAVE_OK;
}

bool states_has(struct states *states, const void *allocation)
{
    if (!allocation && states->status == CAVE_OK)
        states->status = CAVE_NO_MEMORY;
    return allocation && states->status == CAVE_OK;
}

void *states_grow(struct states *states, void *items, int *capacity, int needed, size_t item_size)
{
    const int before = *capacity;
    if (needed <= before)
        return items;
    void *grown = states_spend(states, 0) ? array_grow(items, capacity, needed, item_size) : NULL;
    states_has(states, grown);
    states->bytes += (long)(*capacity - before) * (long)item_size;
    return grown;
}

int states_position(struct states *states, const struct cave_game *game)
{
    const int size = states->cave->size, known = states->positions.count;
    if (!states_spend(states, size / 8 + 8))
        return -1;
    memcpy(states->key, game->hazards, (size_t)size);
    memcpy(states->key + size, &game->ammunition, sizeof game->ammunition);
    const int position =
        table_add(&states->positions, states->key, (size_t)size + sizeof game->ammunition);
    if (position < 0)
        states->status = CAVE_NO_MEMORY;
    if (position < known)
        return position;

    states->bytes += size + BYTES_PER_KEY;
    int *nodes = states_grow(states, states->nodes, &states->node_capacity, (position + 1) * size,
                             sizeof *nodes);
    if (!nodes)
        return -1;
    states->nodes = nodes;
    for (int chamber = 0; chamber < size; chamber++)
        *states_node(states, position, chamber) = NO_NODE;
    return position;
}

void states_region(struct states *states, const uint8_t *hazards, int position, int chamber,
                   int node)
{
    walk_start(&states->walk, chamber);
    const int count = walk_finish(&states->walk, hazards, CAVE_HAZARDS);
    for (int i = 0; i < count; i++)
        *states_node(states, position, states->walk.order[i]) = node;
    states_spend(states, 4L * count);
}

void states_forget(struct states *states)
{
    table_free(&states->positions);
    free(states->nodes);
    states->nodes = NULL;
    states->node_capacity = 0;
    states->bytes = 0;
}
