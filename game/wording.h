/* What the game says while it is played, in both the plain game and the screen. */
#ifndef GAME_WORDING_H
#define GAME_WORDING_H

#include "chase.h"
#include "request.h"
#include "voice.h"

/* The words in which the two games differ. */
struct vocabulary {
    const char *chamber, *passage, *missile;
    const char *shoot, *resign;
};

const struct vocabulary *vocabulary_of(enum cave_rules rules);

/* The hazards in the order that their warnings are given. */
enum { WARNING_KINDS = 3 };
extern const struct hazard {
    enum cave_content content;
    enum tone tone;
    char letter;
    const char *name, *warning;
} hazards[WARNING_KINDS];

/* The one among `contents` that would act first on a hunter, or NULL. */
const struct hazard *gravest_hazard(unsigned contents);

/* What there is to hunt, and with what. */
void tell_quarry(const struct voice *voice, const struct chase *chase);
void tell_rules(const struct voice *voice, const struct chase *chase);
void tell_commands_briefly(const struct voice *voice, enum cave_rules rules);
void tell_commands(const struct voice *voice, enum cave_rules rules);

void tell_whereabouts(const struct voice *voice, const struct chase *chase);
void tell_warnings(const struct voice *voice, const struct chase *chase);
void tell_event(const struct voice *voice, enum cave_rules rules, enum cave_event event);
void tell_ending(const struct voice *voice, const struct chase *chase);

/* One line about a request that was not understood. */
void tell_mistake(const struct voice *voice, enum cave_rules rules, struct request request);

#endif
