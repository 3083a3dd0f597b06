/* Taking over the terminal, reading its keys, and always giving it back. */
#ifndef GAME_SCREEN_TERMINAL_H
#define GAME_SCREEN_TERMINAL_H

#include "common/cli/cli.h"

enum { KEY_NONE = -1, KEY_END_OF_INPUT = -2, FOREVER = -1 };

/* Remarks unless there is a terminal that can show the screen. */
enum exit_status terminal_check(void);

/* The two may alternate. Between them, Ctrl-C and its kin put the terminal right before they end
 * the program, and so does exit(). */
void terminal_enter(void);
void terminal_leave(void);

/* Shows what has been painted, and waits for a key: a character in lower case, or one of ncurses's
 * KEY_ codes. KEY_NONE means that the time ran out, or that the screen wants painting again. */
int terminal_key(int milliseconds);

#endif
