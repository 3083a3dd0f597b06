#include "generate/shapes.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "rules/rule_set.h"

enum { YOB_SIZE = 20 };

static void set_leads(struct cave *cave, int chamber, int a, int b, int c)
{
    memcpy(cave->leads[chamber], (const int[]){a, b, c}, sizeof *cave->leads);
}

static void sort_leads(int leads[CAVE_PASSAGES])
{
    for (int step = 0; step < 3; step++) {
        int *pair = &leads[step % 2];
        const int low = min_int(pair[0], pair[1]);
        pair[1] = max_int(pair[0], pair[1]);
        pair[0] = low;
    }
}

/* Yob's own maps have a fixed order of passages. At other sizes a pattern would give hints. */
static void shuffle_unless_yobs(struct cave *cave, struct rng *rng)
{
    if (cave->size == YOB_SIZE)
        return;
    for (int chamber = 0; chamber < cave->size; chamber++)
        rng_sample(rng, cave->leads[chamber], CAVE_PASSAGES, CAVE_PASSAGES);
}

static bool ring_has_double(const int *path, int size)
{
    for (int i = 0; i < size; i++)
        if (abs(path[i] - path[(i + 1) % size]) == size / 2)
            return true;
    return false;
}

/* A random closed path through all chambers, and each chamber joined to its opposite number. */
static bool dig_ring(struct cave *cave, enum cave_rules rules, struct rng *rng)
{
    const int size = cave->size;
    int *path = array_new(size, sizeof *path);
    if (!path)
        return false;
    for (int i = 0; i < size; i++)
        path[i] = i;
    do
        rng_sample(rng, path, size, size);
    while (!rule_set_of(rules)->allows_doubles && ring_has_double(path, size));

    for (int i = 0; i < size; i++) {
        set_leads(cave, path[i], path[(i + size - 1) % size], path[(i + 1) % size],
                  (path[i] + size / 2) % size);
        rng_sample(rng, cave->leads[path[i]], CAVE_PASSAGES, CAVE_PASSAGES);
    }
    free(path);
    return true;
}

static bool copy_yobs(struct cave *cave, const int rooms[YOB_SIZE][CAVE_PASSAGES])
{
    for (int i = 0; i < YOB_SIZE; i++)
        set_leads(cave, i, rooms[i][0] - 1, rooms[i][1] - 1, rooms[i][2] - 1);
    return true;
}

static bool dig_dodecahedron(struct cave *cave, enum cave_rules rules, struct rng *rng)
{
    static const int rooms[YOB_SIZE][CAVE_PASSAGES] = {
        {2, 5, 8},    {1, 3, 10},  {2, 4, 12},   {3, 5, 14},   {1, 4, 6},
        {5, 7, 15},   {6, 8, 17},  {1, 7, 9},    {8, 10, 18},  {2, 9, 11},
        {10, 12, 19}, {3, 11, 13}, {12, 14, 20}, {4, 13, 15},  {6, 14, 16},
        {15, 17, 20}, {7, 16, 18}, {9, 17, 19},  {11, 18, 20}, {13, 16, 19},
    };
    (void)rules, (void)rng;
    return copy_yobs(cave, rooms);
}

static bool dig_torus(struct cave *cave, enum cave_rules rules, struct rng *rng)
{
    static const int rooms[YOB_SIZE][CAVE_PASSAGES] = {
        {6, 10, 16}, {6, 7, 17},  {7, 8, 18},  {8, 9, 19},  {9, 10, 20}, {1, 2, 15},  {2, 3, 11},
        {3, 4, 12},  {4, 5, 13},  {1, 5, 14},  {7, 16, 20}, {8, 16, 17}, {9, 17, 18}, {10, 18, 19},
        {6, 19, 20}, {1, 11, 12}, {2, 12, 13}, {3, 13, 14}, {4, 14, 15}, {5, 11, 15},
    };
    (void)rules, (void)rng;
    return copy_yobs(cave, rooms);
}

/* A ladder whose rungs are the pairs (0, 1), (2, 3)... and whose ends join with a half twist. */
static bool dig_moebius(struct cave *cave, enum cave_rules rules, struct rng *rng)
{
    (void)rules;
    const int last = cave->size - 1;
    for (int i = 0; i <= last; i++) {
        const int before = i < 2 ? last - i : i - 2;
        const int after = i > last - 2 ? last - i : i + 2;
        set_leads(cave, i, before, i ^ 1, after);
        if (i >= 2) /* Yob lists the twist first in the first rung, and all else in order */
            sort_leads(cave->leads[i]);
    }
    shuffle_unless_yobs(cave, rng);
    return true;
}

/* A necklace of diamonds: two tips, and between them two chambers that are also joined. */
static bool dig_beads(struct cave *cave, enum cave_rules rules, struct rng *rng)
{
    (void)rules;
    const int size = cave->size;
    for (int tip = 0; tip < size; tip += 4) {
        set_leads(cave, tip, (tip + size - 1) % size, tip + 1, tip + 2);
        set_leads(cave, tip + 1, tip, tip + 2, tip + 3);
        set_leads(cave, tip + 2, tip, tip + 1, tip + 3);
        set_leads(cave, tip + 3, tip + 1, tip + 2, (tip + 4) % size);
    }
    sort_leads(cave->leads[0]);
    sort_leads(cave->leads[size - 1]);
    shuffle_unless_yobs(cave, rng);
    return true;
}

static const struct shape shapes[] = {
    [CAVE_SHAPE_RANDOM] = {"random", 4, CAVE_MAX_CHAMBERS, 2, "4 or more", dig_random},
    [CAVE_SHAPE_RING] = {"ring", 4, CAVE_MAX_CHAMBERS, 2, "4 or more", dig_ring},
    [CAVE_SHAPE_DODECAHEDRON] = {"dodecahedron", 20, 20, 2, "exactly 20", dig_dodecahedron},
    [CAVE_SHAPE_TORUS] = {"torus", 20, 20, 2, "exactly 20", dig_torus},
    [CAVE_SHAPE_MOEBIUS] = {"moebius", 6, CAVE_MAX_CHAMBERS, 2, "6 or more", dig_moebius},
    [CAVE_SHAPE_BEADS] = {"beads", 8, CAVE_MAX_CHAMBERS, 4, "8, 12, 16 or another multiple of 4",
                          dig_beads},
};

const struct shape *shape_of(enum cave_shape shape)
{
    return (int)shape > CAVE_SHAPE_USUAL && (int)shape < COUNT_OF(shapes) ? &shapes[shape] : NULL;
}
