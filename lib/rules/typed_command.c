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

static const char *read_passage(const char *text, struct order *order)
{
    if (*text < '1' || *text >= '1' + CAVE_PASSAGES || is_digit(text[1]))
        return text;
    order->numbers[order->count++] = *text++ - '0';
    return text + strspn(text, SPACES);
}

/* People join the rooms of a path with spaces, commas or dashes. */
static const char *read_chambers(const char *text, int most, struct order *order)
{
    for (const char *next = text; is_digit(*next); next = text + strspn(text, SPACES ",-")) {
        char *end;
        const long number = strtol(next, &end, 10);
        if (order->count == most || number > CAVE_MAX_CHAMBERS) {
            order->count = 0;
            break;
        }
        order->numbers[order->count++] = (int)number;
        text = end;
    }
    return text + strspn(text, SPACES);
}

const char *read_order(const char *text, const struct cave_rules_info *rules, struct order *order)
{
    for (enum cave_action action = CAVE_MOVE; action <= CAVE_RESIGN; action++) {
        const char *rest = skip_action(text, rules, action);
        if (!rest)
            continue;
        *order = (struct order){.action = action};
        if (action == CAVE_RESIGN)
            return rest;
        return rules->has_numbers
                   ? read_chambers(rest, action == CAVE_MOVE ? 1 : rules->range, order)
                   : read_passage(rest, order);
    }
    return NULL;
}

enum refusal turn_for_order(struct turn *turn, const struct order *order, const struct cave *cave,
                            enum cave_rules rules, int from)
{
    *turn = (struct turn){.command = {order->action, order->numbers[0] - 1}};
    if (order->action == CAVE_RESIGN || !cave_describe_rules(rules)->has_numbers)
        return NOT_REFUSED;
    struct flight named = {.length = order->count};
    for (int i = 0; i < order->count; i++) {
        named.through[i] = order->numbers[i] - cave->first_number;
        if (named.through[i] < 0 || named.through[i] >= cave->size)
            return order->action == CAVE_MOVE ? NO_SUCH_PASSAGE : NO_SUCH_CHAMBER;
    }
    turn->command.passage = passage_between(cave->leads[from], named.through[0]);
    if (order->action == CAVE_MOVE)
        return turn->command.passage == CAVE_NOWHERE ? NO_SUCH_PASSAGE : NOT_REFUSED;
    turn->flight = named;
    return turns_back(&named) ? TURNS_BACK : NOT_REFUSED;
}

struct command_text order_text(const struct order *order, enum cave_rules rules)
{
    struct command_text spelt = {{cave_describe_rules(rules)->commands[order->action][0]}};
    for (int i = 0, used = 1; i < order->count; i++)
        used +=
            snprintf(spelt.text + used, sizeof spelt.text - (size_t)used, " %d", order->numbers[i]);
    return spelt;
}

struct command_text command_text(struct cave_command command, const struct cave *cave,
                                 enum cave_rules rules, int from)
{
    struct order order = {command.action, command.action != CAVE_RESIGN, {0}};
    if (order.count && cave_describe_rules(rules)->has_numbers) {
        const struct flight flight = flight_along(cave, from, command.passage, CAVE_MAX_RANGE);
        for (order.count = 0; order.count < flight.length; order.count++)
            order.numbers[order.count] = flight.through[order.count] + cave->first_number;
    } else if (order.count) {
        order.numbers[0] = command.passage + 1;
    }
    return order_text(&order, rules);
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
