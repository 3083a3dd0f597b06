/* A passage that only one end has is answered from a loose end of the far chamber. The size is then
 * found by trial: the even sizes are tried in turn, from the least that could join the parts, until
 * complete_map() succeeds. */
#include "generate/finish.h"

#include <stdlib.h>

#include "base/array.h"
#include "base/text.h"
#include "generate/join.h"
#include "generate/remark.h"
#include "rules/rule_set.h"

enum { MAX_NAMED = 3, SPARE_CHAMBERS = 8 /* with which any loose ends can be joined */ };

static bool answer(struct cave *cave, int chamber, int passage, bool may_double)
{
    const int far = cave->leads[chamber][passage];
    if (far == CAVE_NOWHERE)
        return true;
    if (far < 0 || far == chamber ||
        (!may_double && count_leads_to(cave->leads[chamber], passage, far)))
        return false;
    if (cave_passage_back(cave, chamber, passage) != CAVE_NOWHERE)
        return true;
    const int spare = passage_between(cave->leads[far], CAVE_NOWHERE);
    if (spare != CAVE_NOWHERE)
        cave->leads[far][spare] = chamber;
    return spare != CAVE_NOWHERE;
}

struct parts {
    int count;
    int closed; /* a chamber in a part that has no loose end, or CAVE_NOWHERE */
};

/* False if memory ran out. */
static bool study_parts(const struct cave *cave, struct parts *parts)
{
    int *part_of = array_new(cave->size, sizeof *part_of);
    bool *is_open = array_new(cave->size, sizeof *is_open);
    *parts = (struct parts){part_of && is_open ? find_parts(cave, part_of) : -1, CAVE_NOWHERE};
    for (int chamber = 0; parts->count > 1 && chamber < cave->size; chamber++)
        is_open[part_of[chamber]] |= loose_ends_of(cave, chamber) > 0;
    for (int chamber = cave->size - 1; parts->count > 1 && chamber >= 0; chamber--)
        parts->closed = is_open[part_of[chamber]] ? parts->closed : chamber;
    free(part_of);
    free(is_open);
    return parts->count >= 0;
}

enum cave_status prepare_to_finish(struct cave *from, enum cave_rules rules,
                                   struct cave_remark *remark)
{
    for (int chamber = 0; chamber < from->size; chamber++) {
        from->contents[chamber] &= (uint8_t)~MARK_MISSING;
        for (int passage = 0; passage < CAVE_PASSAGES; passage++)
            if (!answer(from, chamber, passage, rule_set_of(rules)->allows_doubles))
                return refuse(remark, "passage %d of %s cannot be part of a valid cave",
                              passage + 1, cave_name(from, chamber));
    }
    const int entry = cave_entry(from);
    if (cave_count(from, CAVE_HUNTER) > 1 || (entry >= 0 && from->contents[entry] & CAVE_HAZARDS))
        return refuse(remark, "a cave has one entry, with no hazard in it");
    struct parts parts;
    if (!study_parts(from, &parts))
        return CAVE_NO_MEMORY;
    if (parts.closed != CAVE_NOWHERE)
        return refuse(remark,
                      "the part with %s is closed off: no chamber there has a passage to spare",
                      cave_name(from, parts.closed));
    return CAVE_OK;
}

/* Raises *size to the first size at which the map can be completed. That size is the same for every
 * seed. */
static enum cave_status find_size(const struct cave *from, enum cave_rules rules, int *size)
{
    struct parts parts;
    if (!study_parts(from, &parts))
        return CAVE_NO_MEMORY;
    /* Each part but one takes two ends to join, and a new chamber brings one more than it takes. */
    *size = max_int(*size, from->size + 2 * (parts.count - 1) - count_loose_ends(from));
    *size += *size % 2;
    for (const int last = *size + SPARE_CHAMBERS; *size < last; *size += 2) {
        struct cave *trial = model_new(*size, 0);
        const enum cave_status status =
            trial ? complete_map(trial, from, rule_set_of(rules)->allows_doubles,
                                 rng_from_seed("", "size"))
                  : CAVE_NO_MEMORY;
        cave_free(trial);
        if (status != CAVE_IMPOSSIBLE)
            return status;
    }
    return CAVE_OK;
}

static void name_chambers_with(struct cave_remark *remark, const struct cave *cave,
                               unsigned contents)
{
    int count = 0, named = 0;
    for (int chamber = 0; chamber < cave->size; chamber++)
        count +=
            contents ? (cave->contents[chamber] & contents) != 0 : loose_ends_of(cave, chamber) > 0;
    for (int chamber = 0; chamber < cave->size && named < MAX_NAMED; chamber++)
        if (contents ? cave->contents[chamber] & contents : (unsigned)loose_ends_of(cave, chamber))
            add_remark(remark, "%s%s", list_joint(named++, count, " and "),
                       cave_name(cave, chamber));
    if (count > named)
        add_remark(remark, " and %d more", count - named);
}

static enum cave_status settle_size(struct cave_recipe *recipe, const struct cave *from,
                                    struct cave_remark *remark)
{
    const int asked = recipe->chambers;
    if (asked != CAVE_USUAL && asked < from->size)
        return refuse(remark, "the cave has %d chambers already, so it cannot have %d", from->size,
                      asked);
    if (asked != CAVE_USUAL && (asked % 2 || asked < 4 || asked > CAVE_MAX_CHAMBERS))
        return CAVE_OK; /* settle_recipe() refuses such a size */
    recipe->chambers = max_int(asked, max_int(from->size, 4));
    const enum cave_status status = find_size(from, recipe->rules, &recipe->chambers);
    if (status != CAVE_OK || asked == CAVE_USUAL || asked == recipe->chambers)
        return status;
    add_remark(remark, "the loose ends of ");
    name_chambers_with(remark, from, 0);
    return refuse(remark, " cannot all be joined in a cave of %d chambers; %d would do", asked,
                  recipe->chambers);
}

static enum cave_status settle_count(int *count, int usual, const struct cave *from,
                                     enum cave_content hazard, struct cave_remark *remark)
{
    const int placed = cave_count(from, hazard);
    if (*count == CAVE_USUAL)
        *count = max_int(usual, placed);
    if (*count >= placed)
        return CAVE_OK;
    add_remark(remark, "the cave has %d %s already, in ", placed, counted_hazard(hazard, placed));
    name_chambers_with(remark, from, hazard);
    return refuse(remark, ", so it cannot have %d", *count);
}

enum cave_status settle_finishing(struct cave_recipe *recipe, const struct cave *from,
                                  struct cave_remark *remark)
{
    recipe->shape = CAVE_SHAPE_RANDOM;
    if (recipe->first_number == CAVE_USUAL)
        recipe->first_number = from->first_number;
    enum cave_status status = settle_size(recipe, from, remark);
    if (status == CAVE_OK)
        status = settle_count(&recipe->wumpi, 1, from, CAVE_WUMPUS, remark);
    if (status == CAVE_OK)
        status = settle_count(&recipe->pits, recipe->chambers / 10, from, CAVE_PIT, remark);
    if (status == CAVE_OK)
        status = settle_count(&recipe->bats, recipe->chambers / 10, from, CAVE_BATS, remark);
    return status;
}

void remark_on_placings(struct cave_remark *remark, const struct cave *from)
{
    const char *joint = " with ";
    for (unsigned contents = CAVE_HUNTER; contents <= CAVE_PIT; contents <<= 1) {
        const int count = cave_count(from, contents);
        if (count == 0)
            continue;
        add_remark(remark, "%sthe %s in ", joint,
                   contents == CAVE_HUNTER ? "entry"
                   : count == 1            ? cave_hazard_word(contents, CAVE_WORD_NAME)
                                           : counted_hazard(contents, count));
        name_chambers_with(remark, from, contents);
        joint = ", and ";
    }
}

bool remark_on_first_move(struct cave_remark *remark, const struct cave *from, unsigned hazards)
{
    const int entry = cave_entry(from);
    for (int passage = 0; entry >= 0 && passage < CAVE_PASSAGES; passage++) {
        const int far = from->leads[entry][passage];
        if (far >= 0 && from->contents[far] & hazards) {
            add_remark(remark, "; %s is next to the entry, so the first move %s",
                       cave_name(from, far),
                       from->contents[far] == CAVE_BATS ? "risks bats" : "is a guess");
            return true;
        }
    }
    return false;
}
