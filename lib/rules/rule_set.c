#include "rules/rule_set.h"

#include "base/array.h"

extern const struct rule_set grenade_rules, arrow_rules, classic_rules;

static const struct rule_set *const rule_sets[] = {
    [CAVE_RULES_GRENADE] = &grenade_rules,
    [CAVE_RULES_ARROW] = &arrow_rules,
    [CAVE_RULES_CLASSIC] = &classic_rules,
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
