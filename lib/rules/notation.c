#include "rules/notation.h"

struct command_text command_text(struct cave_command command, enum cave_rules rules)
{
    const char letter = (rules == CAVE_RULES_ARROW ? "mfq" : "mtr")[command.action];
    if (command.action == CAVE_RESIGN)
        return (struct command_text){{letter}};
    return (struct command_text){{letter, ' ', (char)('1' + command.passage)}};
}
