#include "rules/validity.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/compiler.h"
#include "base/table.h"
#include "model/walk.h"

bool passages_are_complete(const struct cave *cave)
{
    for (int chamber = 0; chamber < cave->size; chamber++)
        for (int passage = 0; passage < CAVE_PASSAGES; passage++)
            if (cave->leads[chamber][passage] < 0)
                return false;
    return true;
}

bool can_be_played(const struct cave *cave)
{
    return cave_count(cave, CAVE_HUNTER) == 1 && cave_count(cave, CAVE_WUMPUS) > 0 &&
           !(cave->contents[cave_entry(cave)] & CAVE_HAZARDS) && passages_are_complete(cave);
}

bool chamber_is_sound(const struct cave *cave, enum cave_rules rules, int chamber)
{
    const int *leads = cave->leads[chamber];
    bool sound = true;
    for (int passage = 0; passage < CAVE_PASSAGES; passage++) {
        const int far = leads[passage];
        if (far < 0 || far == chamber)
            return false;
        const int out = count_leads_to(leads, CAVE_PASSAGES, far);
        const int back = count_leads_to(cave->leads[far], CAVE_PASSAGES, chamber);
        sound &= out == back && (out == 1 || rule_set_of(rules)->allows_doubles);
    }
    return sound;
}

bool all_chambers_are_sound(const struct cave *cave, enum cave_rules rules)
{
    enum { LOOKAHEAD = 8 };
    for (int chamber = 0; chamber < cave->size; chamber++) {
        const int *ahead = cave->leads[min_int(chamber + LOOKAHEAD, cave->size - 1)];
        for (int passage = 0; passage < CAVE_PASSAGES; passage++)
            PREFETCH(cave->leads[max_int(ahead[passage], 0)]);
        if (!chamber_is_sound(cave, rules, chamber))
            return false;
    }
    return true;
}

enum cave_status require_valid_map(const struct cave *cave, enum cave_rules rules)
{
    if (cave->size < 4 || !all_chambers_are_sound(cave, rules))
        return CAVE_UNSUITABLE;
    struct walk walk;
    enum cave_status status = CAVE_NO_MEMORY;
    if (walk_init(&walk, cave, WALK_REACH)) {
        walk_start(&walk, 0);
        status = walk_finish(&walk, NULL, 0) == cave->size ? CAVE_OK : CAVE_UNSUITABLE;
    }
    walk_free(&walk);
    return status;
}

enum cave_status require_valid_cave(const struct cave *cave, enum cave_rules rules)
{
    return rule_set_of(rules) && can_be_played(cave) ? require_valid_map(cave, rules)
                                                     : CAVE_UNSUITABLE;
}

/* Namesakes are found with a hash table of their own. A slot has a chamber plus 1 in its low bits,
 * and in the rest enough of the name's hash that names are seldom compared. That is a quarter of
 * the memory that a general table would take. */
enum { CHAMBER_BITS = 20, CHAMBER_MASK = (1 << CHAMBER_BITS) - 1, BATCH = 64 };
_Static_assert((int)CAVE_MAX_CHAMBERS < (int)CHAMBER_MASK, "a chamber must fit in a slot");

struct name_index {
    const struct cave *cave;
    uint32_t *slots;
    uint32_t mask;
};

bool print_alike(const struct cave *cave, int one, int other)
{
    struct appearance rooms[2];
    return strcmp(appearance_in(cave, cave_name(cave, one), &rooms[0]),
                  appearance_in(cave, cave_name(cave, other), &rooms[1])) == 0;
}

/* The first chamber with this chamber's name. If there was none before, this one is added to the
 * index and returned. */
static int first_with_name(struct name_index *index, int chamber, uint64_t hash)
{
    const uint32_t tag = (uint32_t)(hash >> 32) & ~(uint32_t)CHAMBER_MASK;
    for (uint32_t at = (uint32_t)hash;; at++) {
        uint32_t *slot = &index->slots[at & index->mask];
        if (*slot == 0) {
            *slot = tag | (uint32_t)(chamber + 1);
            return chamber;
        }
        const int other = (int)(*slot & CHAMBER_MASK) - 1;
        if ((*slot ^ tag) <= CHAMBER_MASK && print_alike(index->cave, other, chamber))
            return other;
    }
}

bool find_namesakes(const struct cave *cave, void (*found)(void *context, int chamber, int earlier),
                    void *context)
{
    int slot_count = 2;
    while (slot_count < 2 * cave->size)
        slot_count *= 2;
    struct name_index index = {cave, array_new(slot_count, sizeof *index.slots),
                               (uint32_t)slot_count - 1};
    if (!index.slots)
        return false;
    for (int start = 0; start < cave->size; start += BATCH) {
        const int count = min_int(BATCH, cave->size - start);
        uint64_t hashes[BATCH];
        for (int i = 0; i < count; i++) {
            struct appearance room;
            const char *name = appearance_in(cave, cave_name(cave, start + i), &room);
            hashes[i] = hash_bytes(name, strlen(name));
            PREFETCH(&index.slots[hashes[i] & index.mask]);
        }
        for (int i = 0; i < count; i++) {
            const int earlier = first_with_name(&index, start + i, hashes[i]);
            if (earlier != start + i)
                found(context, start + i, earlier);
        }
    }
    free(index.slots);
    return true;
}

static void refuse_namesake(void *status, int chamber, int earlier)
{
    (void)chamber, (void)earlier;
    *(enum cave_status *)status = CAVE_UNSUITABLE;
}

enum cave_status require_distinct_chambers(const struct cave *cave, enum cave_rules rules)
{
    const struct cave_rules_info *info = cave_describe_rules(rules);
    if (!tells_names(info))
        return info->has_numbers ? CAVE_OK : CAVE_UNSUITABLE;
    enum cave_status status = CAVE_OK;
    return find_namesakes(cave, refuse_namesake, &status) ? status : CAVE_NO_MEMORY;
}
