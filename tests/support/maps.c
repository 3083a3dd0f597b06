#include "support/maps.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "common/cli/cli.h"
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

/* With room to grow to `size`. */
static struct cave *tetrahedron(int size)
{
    static const int leads[][CAVE_PASSAGES] = {{1, 2, 3}, {0, 3, 2}, {0, 1, 3}, {0, 2, 1}};
    struct cave *map = cli_need(model_new(size, 0));
    memcpy(map->leads, leads, sizeof leads);
    return map;
}

/* A tetrahedron grows by new passages, each between the middles of two sides of a face. */
struct cave *planar_map(int size, int seed)
{
    struct rng rng = rng_for(seed);
    struct cave *map = tetrahedron(size);
    for (int used = 4; used < size; used += 2) {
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

static void join(struct cave *map, int a, int b)
{
    map->leads[a][passage_between(map->leads[a], CAVE_NOWHERE)] = b;
    map->leads[b][passage_between(map->leads[b], CAVE_NOWHERE)] = a;
}

static struct cave *unjoined(int size)
{
    struct cave *map = cli_need(model_new(size, 0));
    for (int chamber = 0; chamber < size; chamber++)
        for (int passage = 0; passage < CAVE_PASSAGES; passage++)
            map->leads[chamber][passage] = CAVE_NOWHERE;
    return map;
}

/* A ring, and inside it another that takes `stride` places at a step. */
static struct cave *two_rings(int size, int stride)
{
    const int half = size / 2;
    struct cave *map = unjoined(size);
    for (int i = 0; i < half; i++) {
        join(map, i, (i + 1) % half);
        join(map, i, half + i);
        join(map, half + i, half + (i + stride) % half);
    }
    return map;
}

struct cave *prism_map(int size, int seed)
{
    struct rng rng = rng_for(seed);
    return renumbered(two_rings(size, 1), &rng);
}

struct cave *truncated_map(int size, int seed)
{
    struct rng rng = rng_for(seed);
    struct cave *map = tetrahedron(size);
    for (int used = 4; used < size; used += 2) {
        const int corner = used - 1 - rng_below(&rng, 2), passage = rng_below(&rng, CAVE_PASSAGES);
        const int *const leads = map->leads[corner];
        split_side(map, (struct side){corner, leads[passage]}, used, used + 1);
        split_side(map, (struct side){corner, leads[(passage + 1) % CAVE_PASSAGES]}, used + 1,
                   used);
    }
    return renumbered(map, &rng);
}

const struct famous_map famous_maps[FAMOUS_MAPS] = {
    {"Petersen", 10, 2, 0, {0}},
    {"Heawood", 14, 3, 2, {5, -5}},
    {"Moebius-Kantor", 16, 4, 2, {5, -5}},
    {"Pappus", 18, 5, 6, {5, 7, -7, 7, -7, -5}},
    {"Desargues", 20, 6, 4, {5, -5, 9, -9}},
    {"McGee", 24, 8, 3, {12, 7, -7}},
    {"Nauru", 24, 8, 6, {5, -9, 7, -7, 9, -5}},
    {"Tutte-Coxeter", 30, 13, 6, {-13, -9, 7, -7, 9, 13}},
};

struct cave *famous_map(const struct famous_map *famous, int seed)
{
    const int size = famous->size;
    struct rng rng = rng_for(seed);
    if (famous->period == 0)
        return renumbered(two_rings(size, 2), &rng);
    struct cave *map = cli_need(model_new(size, 0));
    for (int i = 0; i < size; i++) {
        const int steps[CAVE_PASSAGES] = {-1, 1, famous->chords[i % famous->period]};
        for (int passage = 0; passage < CAVE_PASSAGES; passage++)
            map->leads[i][passage] = (i + steps[passage] + size) % size;
    }
    return renumbered(map, &rng);
}

/* The explorer tends to go on from a chamber that was met lately. */
struct cave *partial_map(int size, int seed)
{
    struct rng rng = rng_for(seed);
    struct cave *whole = shaped_map(CAVE_SHAPE_RANDOM, 2 * size, seed), *map = unjoined(size);
    int *chamber_of = cli_need(array_new(size, sizeof *chamber_of)), known = 1;
    memset(map->contents, MARK_MISSING, (size_t)size);
    for (int tries = 0; tries < size * size && known <= size - (known == 1 ? 3 : 2); tries++) {
        const int spot = known - 1 - rng_below(&rng, 1 + rng_below(&rng, known));
        map->contents[spot] = 0;
        for (int passage = 0; passage < CAVE_PASSAGES; passage++) {
            const int lead = whole->leads[chamber_of[spot]][passage];
            int far = 0;
            while (far < known && chamber_of[far] != lead)
                far++;
            chamber_of[far] = lead;
            known += far == known;
            map->leads[spot][passage] = far;
        }
    }
    map->size = known;
    free(chamber_of);
    cave_free(whole);
    return map;
}
