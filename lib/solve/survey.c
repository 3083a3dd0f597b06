#include "solve/survey.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"

/* Arrays double as they grow, so the peak may be twice this. */
enum { MAX_BYTES = 160 << 20, BYTES_PER_KEY = 32 };

bool survey_spend(struct survey *survey, long work)
{
    survey->work_left -= work;
    if (survey->status == CAVE_OK && (survey->work_left < 0 || survey->bytes > MAX_BYTES))
        survey->status = CAVE_GAVE_UP;
    return survey->status == CAVE_OK;
}

bool survey_has(struct survey *survey, const void *allocation)
{
    if (!allocation && survey->status == CAVE_OK)
        survey->status = CAVE_NO_MEMORY;
    return allocation && survey->status == CAVE_OK;
}

void *survey_grow(struct survey *survey, void *items, int *capacity, int needed, size_t item_size)
{
    const int before = *capacity;
    if (needed <= before)
        return items;
    void *grown = survey_spend(survey, 0) ? array_grow(items, capacity, needed, item_size) : NULL;
    survey_has(survey, grown);
    survey->bytes += (long)(*capacity - before) * (long)item_size;
    return grown;
}

int survey_position(struct survey *survey, const struct cave_game *game)
{
    const int size = survey->cave->size, known = survey->positions.count;
    if (!survey_spend(survey, size / 8 + 8))
        return -1;
    memcpy(survey->key, game->hazards, (size_t)size);
    memcpy(survey->key + size, &game->ammunition, sizeof game->ammunition);
    const int position =
        table_add(&survey->positions, survey->key, (size_t)size + sizeof game->ammunition);
    if (position < 0)
        survey->status = CAVE_NO_MEMORY;
    if (position < known)
        return position;

    survey->bytes += size + BYTES_PER_KEY;
    int *nodes = survey_grow(survey, survey->nodes, &survey->node_capacity, (position + 1) * size,
                             sizeof *nodes);
    if (!nodes)
        return -1;
    survey->nodes = nodes;
    for (int chamber = 0; chamber < size; chamber++)
        *survey_node(survey, position, chamber) = NO_NODE;
    return position;
}

void survey_region(struct survey *survey, const uint8_t *hazards, int position, int chamber,
                   int node)
{
    walk_start(&survey->walk, chamber);
    const int count = walk_finish(&survey->walk, hazards, CAVE_HAZARDS);
    for (int i = 0; i < count; i++)
        *survey_node(survey, position, survey->walk.order[i]) = node;
    survey_spend(survey, 4L * count);
}

void survey_forget(struct survey *survey)
{
    table_free(&survey->positions);
    free(survey->nodes);
    survey->nodes = NULL;
    survey->node_capacity = 0;
    survey->bytes = 0;
}
