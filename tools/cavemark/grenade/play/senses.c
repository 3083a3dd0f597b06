#include "cavemark/grenade/play/senses.h"

#include <string.h>

#include "cavemark/grenade/play/reading.h"

enum sensation should_sense(const struct habits *habits, int kind,
                            const uint8_t near[CAVE_PASSAGES], bool may_be_quiet)
{
    const unsigned hazard = hazard_of_kind(kind);
    unsigned passages = 0, others = 0;
    for (int passage = 0; passage < CAVE_PASSAGES; passage++) {
        passages |= near[passage] & hazard ? 1U << passage : 0;
        others |= near[passage] & ~hazard;
    }
    const bool may_be_missed = !(passages & ~habits->deaf[kind]) || may_be_quiet;
    if (!habits->cues[kind][0] || (others && habits->masked & hazard) ||
        (passages && may_be_missed))
        return SENSED_EITHER;
    return passages ? SENSED : SENSED_NOTHING;
}

bool warns_of(const struct habits *habits, int kind, const struct reply *reply)
{
    return habits->cues[kind][0] && strstr(reply->words, habits->cues[kind]);
}

const char *warning_sentence(int kind)
{
    return rule_set_of(cave_usual_recipe().rules)->lines.warnings[kind];
}

int grenades_in(const struct habits *habits, const struct reply *reply)
{
    return is_an_arrival(reply) ? count_after(reply->words, habits->cues[WUMPUS_KIND]) : NO_COUNT;
}
