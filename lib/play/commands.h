/* Reading a list of commands, outside any game. */
#ifndef PLAY_COMMANDS_H
#define PLAY_COMMANDS_H

#include <cave/rules.h>

/* Reads a move or a shot from the start of `text`, in any form that the game takes. Returns what
 * follows it, or NULL if there is none. */
const char *read_command(const char *text, const struct cave_rules_info *info,
                         struct cave_command *command);

#endif
