/* The map's parts are first joined into a random tree, so that it is connected however few ends
 * there are to spare. The other ends are then paired at random, and an attempt that gets stuck
 * starts again. Every number here decides which cave some seed gives. */
#include "generate/join.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "model/walk.h"

/* Even the tightest map is completed by about one attempt in ten. */
enum { MAX_ATTEMPTS = 500, PARTNERS_TRIED = 8, FEWEST_REROUTED = 4 };

/* An end is chamber * CAVE_PASSAGES + passage. */
struct joining {
    struct cave *cave;
    bool may_double;
    int parts;
    int *ends, *first_end; /* the loose ends, grouped by part, and where each group starts */
    int *order;            /* of the parts */
    int *spare, spare_count;
    struct rng rng;
};

static int *lead_at(struct cave *cave, int end)
{
    return &cave->leads[end / CAVE_PASSAGES][end % CAVE_PASSAGES];
}

int count_loose_ends(const struct cave *cave)
{
    int count = 0;
    for (int chamber = 0; chamber < cave->size; chamber++)
        count += loose_ends_of(cave, chamber);
    return count;
}

int find_parts(const struct cave *cave, int part_of[])
{
    struct walk walk;
    int parts = walk_init(&walk, cave, WALK_REACH) ? 0 : -1;
    memset(part_of, 0xff, (size_t)cave->size * sizeof *part_of);
    for (int chamber = 0; parts >= 0 && chamber < cave->size; chamber++) {
        if (part_of[chamber] >= 0)
            continue;
        walk_start(&walk, chamber);
        for (int i = walk_finish(&walk, NULL, 0); i-- > 0;)
            part_of[walk.order[i]] = parts;
        parts++;
    }
    walk_free(&walk);
    return parts;
}

/* Puts a new chamber in the middle of each of some passages. One such passage would be enough to
 * add four chambers or more, but they would then hang off the rest by a thread. */
static void make_room(struct joining *joining, int old_size)
{
    struct cave *cave = joining->cave;
    int *const ends = joining->ends, count = 0;
    for (int end = 0; end < old_size * CAVE_PASSAGES; end++)
        if (*lead_at(cave, end) > end / CAVE_PASSAGES)
            ends[count++] = end;
    const int added = cave->size - old_size;
    const int rerouted =
        min_int(min_int(added, count), max_int(FEWEST_REROUTED, min_int(added / 2, count / 3)));
    rng_sample(&joining->rng, ends, count, rerouted);
    for (int i = 0; i < rerouted; i++) {
        const int from = ends[i] / CAVE_PASSAGES, to = *lead_at(cave, ends[i]),
                  middle = old_size + i;
        const int back = cave_passage_back(cave, from, ends[i] % CAVE_PASSAGES);
        *lead_at(cave, ends[i]) = cave->leads[to][back] = middle;
        cave->leads[middle][0] = from;
        cave->leads[middle][1] = to;
    }
}

static bool list_ends(struct joining *joining)
{
    struct cave *cave = joining->cave;
    int *const part_of = joining->order, *const first = joining->first_end;
    if ((joining->parts = find_parts(cave, part_of)) < 0)
        return false;
    for (int chamber = 0; chamber < cave->size; chamber++)
        first[part_of[chamber]] += loose_ends_of(cave, chamber);
    for (int part = 0; part < joining->parts; part++)
        first[part + 1] += first[part];
    for (int end = 0; end < cave->size * CAVE_PASSAGES; end++)
        if (*lead_at(cave, end) == CAVE_NOWHERE)
            joining->ends[--first[part_of[end / CAVE_PASSAGES]]] = end;
    for (int part = 0; part < joining->parts; part++)
        joining->order[part] = part;
    return true;
}

static void join(struct joining *joining, int end, int spare)
{
    const int partner = joining->spare[spare];
    joining->spare[spare] = joining->spare[--joining->spare_count];
    *lead_at(joining->cave, end) = partner / CAVE_PASSAGES;
    *lead_at(joining->cave, partner) = end / CAVE_PASSAGES;
}

static void attach(struct joining *joining, int part, bool is_first)
{
    const int first = joining->first_end[part], count = joining->first_end[part + 1] - first;
    const int chosen = is_first ? -1 : rng_below(&joining->rng, count);
    if (!is_first)
        join(joining, joining->ends[first + chosen],
             rng_below(&joining->rng, joining->spare_count));
    for (int i = 0; i < count; i++)
        if (i != chosen)
            joining->spare[joining->spare_count++] = joining->ends[first + i];
}

/* Joins the parts into a tree, in a random order. A part with only one loose end uses up a spare
 * end and brings none, so such parts go last. */
static void grow_tree(struct joining *joining)
{
    rng_sample(&joining->rng, joining->order, joining->parts, joining->parts);
    joining->spare_count = 0;
    for (int leaves = 0, attached = 0; leaves < 2; leaves++)
        for (const int *part = joining->order; part < joining->order + joining->parts; part++)
            if ((joining->first_end[*part + 1] - joining->first_end[*part] == 1) == leaves)
                attach(joining, *part, attached++ == 0);
}

static bool find_partner(struct joining *joining, int end)
{
    const int chamber = end / CAVE_PASSAGES;
    for (int tries = 0; tries < PARTNERS_TRIED; tries++) {
        const int spare = rng_below(&joining->rng, joining->spare_count);
        const int far = joining->spare[spare] / CAVE_PASSAGES;
        if (far != chamber && (joining->may_double || !count_leads_to(joining->cave->leads[chamber],
                                                                      CAVE_PASSAGES, far))) {
            join(joining, end, spare);
            return true;
        }
    }
    return false;
}

static bool try_joining(struct joining *joining)
{
    for (int i = 0; i < joining->first_end[joining->parts]; i++)
        *lead_at(joining->cave, joining->ends[i]) = CAVE_NOWHERE;
    grow_tree(joining);
    while (joining->spare_count > 0)
        if (!find_partner(joining, joining->spare[--joining->spare_count]))
            return false;
    return true;
}

static enum cave_status join_all(struct joining *joining, const struct cave *from)
{
    struct cave *cave = joining->cave;
    memset(cave->leads, 0xff, (size_t)cave->size * sizeof *cave->leads); /* all CAVE_NOWHERE */
    memcpy(cave->leads, from->leads, (size_t)from->size * sizeof *cave->leads);
    if (count_loose_ends(from) == 0)
        make_room(joining, from->size);
    if (!list_ends(joining))
        return CAVE_NO_MEMORY;
    const int ends = joining->first_end[joining->parts];
    if (ends % 2 || ends < 2 * (joining->parts - 1))
        return CAVE_IMPOSSIBLE;
    for (int attempt = 0; attempt < MAX_ATTEMPTS; attempt++)
        if (try_joining(joining))
            return CAVE_OK;
    return CAVE_IMPOSSIBLE;
}

enum cave_status complete_map(struct cave *cave, const struct cave *from, bool may_double,
                              struct rng rng)
{
    struct joining joining = {cave,
                              may_double,
                              .ends = array_new(cave->size * CAVE_PASSAGES, sizeof(int)),
                              .first_end = array_new(cave->size + 1, sizeof(int)),
                              .order = array_new(cave->size, sizeof(int)),
                              .spare = array_new(cave->size * CAVE_PASSAGES, sizeof(int)),
                              .rng = rng};
    const bool is_ready = joining.ends && joining.first_end && joining.order && joining.spare;
    const enum cave_status status = is_ready ? join_all(&joining, from) : CAVE_NO_MEMORY;
    free(joining.ends);
    free(joining.first_end);
    free(joining.order);
    free(joining.spare);
    return status;
}
