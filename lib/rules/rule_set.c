#include "rules/rule_set.h"

#include "base/array.h"

extern const struct rule_set grenade_rules, arrow_rules;

static const struct rule_set *const rule_sets[] = {
    [CAVE_RULES_GRENADE] = &grenade_rules,
    [CAVE_RULES_ARROW] = &arrow_rules,
};

const struct rule_set *rule_set_of(enum cave_rules rules)
{
    /* NOLINTNEXTLINE(bugprone-sizeof-expression): the items are pointers */
    return (unsigned)rules < (unsigned)COUNT_OF(rule_sets) ? rule_sets[rules] : NULL;
}

const struct cave_rules_info *cave_describe_rules(enum cave_rules rules)
{
    return rule_set_of(rules) ? &rule_set_of(rules)->info : NULL;
}

struct command_text command_text(struct cave_command command, enum cave_rules rules)
{
    const char letter = rule_set_of(rules)->info.commands[command.action][0];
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
