/* What a program's warnings say, as far as they can be trusted. */
#ifndef CAVEMARK_GRENADE_PLAY_SENSES_H
#define CAVEMARK_GRENADE_PLAY_SENSES_H

#include "cavemark/grenade/play/hunt.h"

enum { WUMPUS_KIND, BATS_KIND, PIT_KIND };

enum sensation { SENSED_NOTHING, SENSED, SENSED_EITHER /* a known fault may hide the warning */ };

/* What should be sensed with those hazards behind the passages. */
enum sensation should_sense(const struct habits *habits, int kind,
                            const uint8_t near[CAVE_PASSAGES], bool may_be_quiet);

static inline enum sensation should_sense_in(const struct habits *habits, int kind,
                                             const struct reply *reply)
{
    return should_sense(habits, kind, reply->near, reply->may_be_quiet);
}

bool warns_of(const struct habits *habits, int kind, const struct reply *reply);

/* An introduction may quote the warnings, and a throw need not repeat them. */
static inline bool is_an_arrival(const struct reply *reply)
{
    return reply->kind == REPLY_MOVE || reply->kind == REPLY_RIDE;
}

/* The assignment's sentence for a warning, with # for the number of grenades. */
const char *warning_sentence(int kind);

/* The number of grenades in the reply's smell, or NO_COUNT. */
int grenades_in(const struct habits *habits, const struct reply *reply);

#endif
