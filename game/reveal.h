/* The truth about the cave, once the game is over. */
#ifndef GAME_REVEAL_H
#define GAME_REVEAL_H

#include "chase.h"

/* Lists the chambers, with their contents as the game left them. Of a cave with more than `most`
 * it lists those nearest to the hunter. */
void tell_cave(const struct voice *voice, const struct chase *chase, int most);

#endif
