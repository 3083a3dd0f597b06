/* The adviser's words, for hints, --auto and the verdict. */
#ifndef GAME_ADVICE_H
#define GAME_ADVICE_H

#include "chase.h"

/* Why there is no advice, fit to follow a colon. */
const char *obstacle_text(enum obstacle obstacle);

/* The chase's adviser, or NULL after saying why there is no `what`. */
struct adviser *adviser_or_excuse(const struct voice *voice, struct chase *chase, const char *what);

void tell_hint(const struct voice *voice, struct chase *chase);

/* The adviser's next command, after saying its reason. The chase must have an adviser. */
struct cave_command tell_next_step(const struct voice *voice, struct chase *chase);

/* Says nothing unless the game was lost. */
void tell_verdict(const struct voice *voice, struct chase *chase);

#endif
