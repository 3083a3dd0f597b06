#include "rules/typed_command.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/text.h"
#include "model/model.h"
#include "rules/rule_set.h"

#define SPACES " \t\r\n"

const char *skip_word(const char *text, const char *word)
{
    text += strspn(text, SPACES);
    if (strncasecmp(text, word, strlen(word)) != 0)
        return NULL;
    text += strlen(word);
    const bool goes_on = ascii_lower(*text) >= 'a' && ascii_lower(*text) <= 'z';
    return goes_on ? NULL : text + strspn(text, SPACES);
}

static const char *skip_action(const char *text, const struct cave_rules_info *rules,
                               enum cave_action action)
{
    const char *word = rules->commands[action], *rest = skip_word(text, word);
    if (!rest)
        rest = skip_word(text, (char[]){word[0], '\0'});
    return rest || action != CAVE_RESIGN ? rest : skip_word(text, "quit");
}

static const char *read_passage(const char *text, struct typed_command *typed)
{
    if (*text < '1' || *text >= '1' + CAVE_PASSAGES || is_digit(text[1]))
        return text;
    typed->numbers[typed->count++] = *text++ - '0';
    return text + strspn(text, SPACES);
}

/* People join the rooms of a path with spaces, commas or dashes. */
static const char *read_chambers(const char *text, int most, struct typed_command *typed)
{
    for (const char *next = text; is_digit(*next); next = text + strspn(text, SPACES ",-")) {
        char *end;
        const long number = strtol(next, &end, 10);
        if (typed->count == most || number > CAVE_MAX_CHAMBERS) {
            typed->count = 0;
            break;
        }
        typed->numbers[typed->count++] = (int)number;
        text = end;
    }
    return text + strspn(text, SPACES);
}

const char *read_typed_command(const char *text, const struct cave_rules_info *rules,
                               struct typed_command *typed)
{
    for (enum cave_action action = CAVE_MOVE; action <= CAVE_RESIGN; action++) {
        const char *rest = skip_action(text, rules, action);
        if (!rest)
            continue;
        *typed = (struct typed_command){.action = action};
        if (action == CAVE_RESIGN)
            return rest;
        return rules->has_numbers
                   ? read_chambers(rest, action == CAVE_MOVE ? 1 : rules->range, typed)
                   : read_passage(rest, typed);
    }
    return NULL;
}

enum refusal turn_for_typed(struct turn *turn, const struct typed_command *typed,
                            const struct cave *cave, enum cave_rules rules, int from)
{
    *turn = (struct turn){.command = {typed->action, typed->numbers[0] - 1}};
    if (typed->action == CAVE_RESIGN || !cave_describe_rules(rules)->has_numbers)
        return NOT_REFUSED;
    struct flight named = {.length = typed->count};
    for (int i = 0; i < typed->count; i++) {
        named.through[i] = typed->numbers[i] - cave->first_number;
        if (named.through[i] < 0 || named.through[i] >= cave->size)
            return typed->action == CAVE_MOVE ? NO_SUCH_PASSAGE : NO_SUCH_CHAMBER;
    }
    turn->command.passage = passage_between(cave->leads[from], named.through[0]);
    if (typed->action == CAVE_MOVE)
        return turn->command.passage == CAVE_NOWHERE ? NO_SUCH_PASSAGE : NOT_REFUSED;
    turn->flight = named;
    return turns_back(&named) ? TURNS_BACK : NOT_REFUSED;
}

struct command_text typed_text(const struct typed_command *typed, enum cave_rules rules)
{
    struct command_text spelt = {{cave_describe_rules(rules)->commands[typed->action][0]}};
    for (int i = 0, used = 1; i < typed->count; i++)
        used +=
            snprintf(spelt.text + used, sizeof spelt.text - (size_t)used, " %d", typed->numbers[i]);
    return spelt;
}

struct command_text command_text(struct cave_command command, const struct cave *cave,
                                 enum cave_rules rules, int from)
{
    struct typed_command typed = {command.action, command.action != CAVE_RESIGN, {0}};
    if (typed.count && cave_describe_rules(rules)->has_numbers) {
        const struct flight flight = flight_along(cave, from, command.passage, CAVE_MAX_RANGE);
        for (typed.count = 0; typed.count < flight.length; typed.count++)
            typed.numbers[typed.count] = flight.through[typed.count] + cave->first_number;
    } else if (typed.count) {
        typed.numbers[0] = command.passage + 1;
    }
    return typed_text(&typed, rules);
}

int chamber_after(struct cave_command command, const struct cave *cave, int from)
{
    return command.action == CAVE_MOVE ? cave->leads[from][command.passage] : from;
}

void write_commands(FILE *out, const struct cave_command *commands, int count,
                    const struct cave *cave, enum cave_rules rules)
{
    for (int i = 0, here = cave_entry(cave); i < count;
         here = chamber_after(commands[i++], cave, here))
        fprintf(out, "%s%s", i ? ", " : "", command_text(commands[i], cave, rules, here).text);
}
