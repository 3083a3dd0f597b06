#include "rules/notation.h"

struct command_text command_text(struct cave_command command, enum cave_rules rules)
{
    const char letter = (rules == CAVE_RULES_ARROW ? "mfq" : "mtr")[command.action];
    if (command.action == CAVE_RESIGN)
        return (struct command_text){{letter}};
    return (struct command_text){{letter, ' ', (char)('1' + command.passage)}};
}

void write_commands(FILE *out, const struct cave_command *commands, int count,
                    enum cave_rules rules)
{
    for (int i = 0; i < count; i++)
        fprintf(out, "%s%s", i ? ", " : "", command_text(commands[i], rules).text);
}
