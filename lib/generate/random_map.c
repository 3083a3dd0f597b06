/* An exactly uniform map. Each chamber has three passage ends, and all the ends are paired at
 * random. Every simple map arises from the same number of pairings, so throwing a pairing away
 * whole at its first loop or double leaves the odds even. About one in seven survives. */
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/compiler.h"
#include "generate/shapes.h"
#include "model/walk.h"

/* Pairs are drawn a batch at a time, so that their cache misses overlap. The size of a batch does
 * not change the map. */
enum { BATCH = 128 };

/* An end is chamber * 4 + passage. */
static int chamber_of(int end)
{
    return end >> 2;
}

static int passage_of(int end)
{
    return end & 3;
}

/* Draws partners for the first `count` pairs of `ends`, which has `left` ends still unpaired. Each
 * end at an even index has its partner swapped in after it. */
static void draw_pairs(struct cave *cave, int *ends, int left, int count, struct rng *rng)
{
    int chosen[BATCH];
    for (int i = 0; i < count; i++) {
        chosen[i] = 2 * i + 1 + rng_below(rng, left - 2 * i - 1);
        PREFETCH(&ends[chosen[i]]);
    }
    for (int i = 0; i < count; i++) {
        const int partner = ends[chosen[i]];
        ends[chosen[i]] = ends[2 * i + 1];
        ends[2 * i + 1] = partner;
        PREFETCH(cave->leads[chamber_of(ends[2 * i])]);
        PREFETCH(cave->leads[chamber_of(partner)]);
    }
}

/* Makes a passage of each pair of ends. False at the first loop or double. */
static bool join_pairs(struct cave *cave, const int *ends, int count)
{
    for (const int *pair = ends; pair < ends + 2 * count; pair += 2) {
        const int a = chamber_of(pair[0]), b = chamber_of(pair[1]);
        if (a == b || count_leads_to(cave->leads[a], CAVE_PASSAGES, b))
            return false;
        cave->leads[a][passage_of(pair[0])] = b;
        cave->leads[b][passage_of(pair[1])] = a;
    }
    return true;
}

static bool try_pairing(struct cave *cave, int *ends, struct rng rng)
{
    const int total = cave->size * CAVE_PASSAGES;
    for (int chamber = 0; chamber < cave->size; chamber++)
        for (int passage = 0; passage < CAVE_PASSAGES; passage++)
            ends[chamber * CAVE_PASSAGES + passage] = chamber * 4 + passage;
    memset(cave->leads, 0xff, (size_t)cave->size * sizeof *cave->leads); /* all CAVE_NOWHERE */

    for (int done = 0; done < total; done += 2 * BATCH) {
        const int count = min_int(BATCH, (total - done) / 2);
        draw_pairs(cave, ends + done, total - done, count, &rng);
        if (!join_pairs(cave, ends + done, count))
            return false;
    }
    return true;
}

bool dig_random(struct cave *cave, enum cave_rules rules, struct rng *rng)
{
    (void)rules;
    struct walk walk;
    int *ends = array_new(cave->size * CAVE_PASSAGES, sizeof *ends);
    const bool ready = walk_init(&walk, cave, WALK_REACH) && ends;
    for (int attempt = 0; ready; attempt++) {
        if (!try_pairing(cave, ends, rng_branch(rng, attempt)))
            continue;
        walk_start(&walk, 0);
        if (walk_finish(&walk, NULL, 0) == cave->size)
            break;
    }
    walk_free(&walk);
    free(ends);
    return ready;
}
