#include "model/walk.h"

#include <stdlib.h>

#include "base/array.h"
#include "base/compiler.h"

enum { LOOKAHEAD = 24 };

bool walk_init(struct walk *walk, const struct cave *cave, enum walk_detail detail)
{
    *walk = (struct walk){
        .cave = cave,
        .order = array_new(cave->size + 1, sizeof *walk->order),
        .reached = array_new(cave->size, sizeof *walk->reached),
        .came_from = detail == WALK_PATHS ? array_new(cave->size, sizeof *walk->came_from) : NULL,
    };
    return walk->order && walk->reached && (walk->came_from || detail != WALK_PATHS);
}

void walk_free(struct walk *walk)
{
    free(walk->order);
    free(walk->reached);
    free(walk->came_from);
    *walk = (struct walk){0};
}

void walk_start(struct walk *walk, int chamber)
{
    for (int i = 0; i < walk->count; i++)
        walk->reached[walk->order[i]] = false;
    walk->count = walk->expanded = 0;
    walk_also_from(walk, chamber);
}

void walk_also_from(struct walk *walk, int chamber)
{
    if (walk->reached[chamber])
        return;
    walk->reached[chamber] = true;
    walk->order[walk->count++] = chamber;
    if (walk->came_from)
        walk->came_from[chamber] = CAVE_NOWHERE;
}

int walk_next(struct walk *walk, const uint8_t *contents, unsigned avoid)
{
    int *const order = walk->order, count = walk->count;
    bool *const reached = walk->reached;
    if (walk->expanded == count)
        return CAVE_NOWHERE;
    if (walk->expanded + LOOKAHEAD < count)
        PREFETCH(walk->cave->leads[order[walk->expanded + LOOKAHEAD]]);
    const int chamber = order[walk->expanded++], *const leads = walk->cave->leads[chamber];
    for (int passage = 0; passage < CAVE_PASSAGES; passage++) {
        const int next = leads[passage];
        if (next < 0 || (avoid && contents[next] & avoid))
            continue;
        /* Whether a chamber is new cannot be predicted, so it is counted without a branch. */
        order[count] = next;
        count += !reached[next];
        reached[next] = true;
    }
    for (int i = walk->count; walk->came_from && i < count; i++)
        walk->came_from[order[i]] = chamber;
    walk->count = count;
    return chamber;
}

int walk_finish(struct walk *walk, const uint8_t *contents, unsigned avoid)
{
    while (walk_next(walk, contents, avoid) != CAVE_NOWHERE)
        continue;
    return walk->count;
}

int walk_distance(const struct walk *walk, int chamber)
{
    int moves = 0;
    while ((chamber = walk->came_from[chamber]) != CAVE_NOWHERE)
        moves++;
    return moves;
}
