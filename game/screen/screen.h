/* The game on the full screen. */
#ifndef GAME_SCREEN_SCREEN_H
#define GAME_SCREEN_SCREEN_H

#include "plain.h"

/* For a terminal that terminal_check() has passed. After each game the epilogue goes to `console`,
 * where it can still be read and copied. */
struct interface screen_interface(struct console *console);

#endif
