/* Game after game, for as long as the player asks for another. */
#ifndef GAME_PLAY_AGAIN_H
#define GAME_PLAY_AGAIN_H

#include "current_game.h"

enum sequel { SEQUEL_LEAVE, SEQUEL_SAME_CAVE, SEQUEL_NEW_CAVE, SEQUEL_NEXT_LEVEL, SEQUEL_TROUBLE };

/* A way to play: line by line, or on the screen. `play` runs one game, remarks on any trouble, and
 * returns what is to follow. */
struct interface {
    enum sequel (*play)(void *context, const struct current_game *current);
    void *context;
};

enum exit_status play_until_leaving(const struct game_options *options, struct interface interface);

#endif
