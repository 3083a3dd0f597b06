#include "rules/hazards.h"

#include "base/text.h"

/* In the order of enum cave_word. */
static const char *const words[][CAVE_WORD_LONG_WARNING + 1] = {
    [CAVE_WUMPUS] = {"W", "wumpus", "WUMPUS", "a wumpus", "wumpus", "wumpi", "smell", "smell",
                     "a smell", "smell of wumpus"},
    [CAVE_BATS] = {"B", "bats", "BATS", "bats", "bat", "bats", "bats", "sound of bats",
                   "a sound of bats", "sound of bats"},
    [CAVE_PIT] = {"P", "pit", "PIT", "a pit", "pit", "pits", "draft", "draft", "a draft", "draft"},
};

unsigned cave_gravest_hazard(unsigned contents)
{
    if (contents & CAVE_WUMPUS)
        return CAVE_WUMPUS;
    return contents & CAVE_PIT ? CAVE_PIT : contents & CAVE_BATS;
}

const char *cave_hazard_word(unsigned contents, enum cave_word form)
{
    return (unsigned)form <= CAVE_WORD_LONG_WARNING ? words[cave_gravest_hazard(contents)][form]
                                                    : NULL;
}

void write_hazards(FILE *out, unsigned hazards, enum cave_word form, const char *last)
{
    const int count = !!(hazards & CAVE_WUMPUS) + !!(hazards & CAVE_BATS) + !!(hazards & CAVE_PIT);
    for (int kind = 0, written = 0; kind < HAZARD_KINDS; kind++)
        if (hazards & hazard_of_kind(kind))
            fprintf(out, "%s%s", list_joint(written++, count, last),
                    words[hazard_of_kind(kind)][form]);
}

void write_hazard_counts(FILE *out, const struct cave *cave, const char *joint)
{
    for (unsigned left = CAVE_HAZARDS, hazard; (hazard = cave_gravest_hazard(left));
         left ^= hazard) {
        const int count = cave_count(cave, hazard);
        fprintf(out, "%s%d %s", joint, count, counted_hazard(hazard, count));
    }
}
