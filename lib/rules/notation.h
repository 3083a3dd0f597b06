/* Commands as a player types them, in routes, keys and recorded games. */
#ifndef RULES_NOTATION_H
#define RULES_NOTATION_H

#include <stdio.h>

#include <cave/game.h>

struct command_text {
    char text[4];
};

/* "m 2", "t 1" or "r"; under the arrow rules "m 2", "f 1" or "q". */
struct command_text command_text(struct cave_command command, enum cave_rules rules);

/* "m 2, m 1, t 3", with no line end. */
void write_commands(FILE *out, const struct cave_command *commands, int count,
                    enum cave_rules rules);

#endif
