/* Comparing the replies to two lines, when a program may repeat what it was told. */
#ifndef CAVEMARK_ARROW_PLAY_ECHO_H
#define CAVEMARK_ARROW_PLAY_ECHO_H

#include <stdbool.h>

/* Whether two replies are the same but for any echo of either line, or of its first word. */
bool are_same_but_for_echo(const char *const replies[2], const char *const lines[2]);

#endif
