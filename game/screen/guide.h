/* The screen's welcome and its page of help. */
#ifndef GAME_SCREEN_GUIDE_H
#define GAME_SCREEN_GUIDE_H

#include "message_sink.h"
#include "play_again.h"

void tell_welcome(const struct message_sink *sink, const struct current_game *current);

/* The rules, the keys, and how to read the map. */
void tell_guide(const struct message_sink *sink, const struct current_game *current);

#endif
