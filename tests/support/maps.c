#include "support/maps.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "common/cli.h"
#include "generate/shapes.h"

static struct rng rng_for(int seed)
{
    const struct rng parent = rng_from_seed("", "maps");
    return rng_branch(&parent, seed);
}

/* Frees `map`. */
static struct cave *renumbered(struct cave *map, struct rng *rng)
{
    struct cave *copy = cli_need(model_new(map->size, 0));
    int *numbers = cli_need(array_new(map->size, sizeof *numbers));
    for (int chamber = 0; chamber < map->size; chamber++)
        numbers[chamber] = chamber;
    rng_sample(rng, numbers, map->size, map->size);
    for (int chamber = 0; chamber < map->size; chamber++)
        for (int passage = 0; passage < CAVE_PASSAGES; passage++)
            copy->leads[numbers[chamber]][passage] = numbers[map->leads[chamber][passage]];
    free(numbers);
    cave_free(map);
    return copy;
}

struct cave *shaped_map(enum cave_shape shape, int size, int seed)
{
    struct rng rng = rng_for(seed);
    struct cave *map = cli_need(model_new(size, 0));
    cli_need(shape_of(shape)->dig(map, CAVE_RULES_GRENADE, &rng) ? map : NULL);
    return renumbered(map, &rng);
}

struct side {
    int from, to;
};

/* While a planar map grows, each chamber lists its passages clockwise. */
static struct side next_side(const struct cave *map, struct side side)
{
    const int back = passage_between(map->leads[side.to], side.from);
    return (struct side){side.to, map->leads[side.to][(back + 1) % CAVE_PASSAGES]};
}

static void split_side(struct cave *map, struct side side, int middle, int across)
{
    map->leads[side.from][passage_between(map->leads[side.from], side.to)] = middle;
    map->leads[side.to][passage_between(map->leads[side.to], side.from)] = middle;
    memcpy(map->leads[middle], (const int[]){side.from, across, side.to}, sizeof *map->leads);
}

/* A tetrahedron grows by new passages, each between the middles of two sides of a face. */
struct cave *planar_map(int size, int seed)
{
    static const int tetrahedron[][CAVE_PASSAGES] = {{1, 2, 3}, {0, 3, 2}, {0, 1, 3}, {0, 2, 1}};
    struct rng rng = rng_for(seed);
    struct cave *map = cli_need(model_new(size, 0));
    memcpy(map->leads, tetrahedron, sizeof tetrahedron);
    for (int used = COUNT_OF(tetrahedron); used < size; used += 2) {
        const int from = rng_below(&rng, used);
        const struct side one = {from, map->leads[from][rng_below(&rng, CAVE_PASSAGES)]};
        struct side other = one;
        for (int steps = 1 + rng_below(&rng, size); steps > 0 || other.from == from; steps--)
            other = next_side(map, other);
        split_side(map, one, used, used + 1);
        split_side(map, other, used + 1, used);
    }
    return renumbered(map, &rng);
}
