/* The scripts of tests, such as "b*a .". */
#ifndef CAVEMARK_GRENADE_PLAY_SCRIPT_H
#define CAVEMARK_GRENADE_PLAY_SCRIPT_H

#include "cavemark/grenade/play/hunt.h"

/* Plays a script, in which a letter walks to that chamber by a safe way, >x steps into x, *x throws
 * into x, + takes any safe step, ~ visits every safe chamber, and a full stop says that the game
 * must have ended. */
bool hunt_follow(struct hunt *hunt, const char *script);

#endif
