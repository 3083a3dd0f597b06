/* Taking over the terminal, reading its keys, and always giving it back. */
#ifndef GAME_SCREEN_TERMINAL_H
#define GAME_SCREEN_TERMINAL_H

#include "common/cli/cli.h"

enum { KEY_NONE = -1, KEY_END_OF_INPUT = -2, FOREVER = -1 };

/* Returns EXIT_DONE if the terminal can show the screen, or else remarks and returns
 * EXIT_TROUBLE. */
enum exit_status terminal_check(void);

/* Entering and leaving may alternate. While the screen is entered, Ctrl-C and its kin put the
 * terminal right before they end the program, and so does exit(). */
void terminal_enter(void);
void terminal_leave(void);

/* Shows what has been painted, and waits for a key: a character in lower case, or one of ncurses's
 * KEY_ codes. KEY_NONE means that the time ran out, or that the screen wants painting again. */
int terminal_key(int milliseconds);

#endif
