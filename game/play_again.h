/* Game after game, for as long as the player asks for another. */
#ifndef GAME_PLAY_AGAIN_H
#define GAME_PLAY_AGAIN_H

#include "current_game.h"

enum sequel { SEQUEL_LEAVE, SEQUEL_SAME_CAVE, SEQUEL_NEW_CAVE, SEQUEL_NEXT_LEVEL, SEQUEL_TROUBLE };

/* A way to play: line by line, or on the screen. It remarks on any trouble. */
struct interface {
    enum sequel (*play)(void *context, const struct round *round);
    void *context;
};

enum exit_status series_play(const struct options *options, struct interface interface);

#endif
