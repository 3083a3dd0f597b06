/* The command language of both games. Saved games depend on it: words may be added, never changed.
 */
#include "request.h"

#include <string.h>
#include <strings.h>

#include "base/array.h"
#include "base/text.h"

enum { GRENADE = 1 << CAVE_RULES_GRENADE, ARROW = 1 << CAVE_RULES_ARROW, BOTH = GRENADE | ARROW };

static const struct word {
    const char *spelling;
    unsigned games;
    struct request meaning;
} words[] = {
    {"m", BOTH, {.command.action = CAVE_MOVE}},
    {"move", BOTH, {.command.action = CAVE_MOVE}},
    {"t", GRENADE, {.command.action = CAVE_SHOOT}},
    {"throw", GRENADE, {.command.action = CAVE_SHOOT}},
    {"f", ARROW, {.command.action = CAVE_SHOOT}},
    {"fire", ARROW, {.command.action = CAVE_SHOOT}},
    {"r", GRENADE, {.command.action = CAVE_RESIGN}},
    {"resign", GRENADE, {.command.action = CAVE_RESIGN}},
    {"q", ARROW, {.command.action = CAVE_RESIGN}},
    {"quit", BOTH, {.command.action = CAVE_RESIGN}},
    {"help", BOTH, {.kind = REQUEST_HELP}},
    {"notes", BOTH, {.kind = REQUEST_NOTES}},
    {"hint", BOTH, {.kind = REQUEST_HINT}},
};

static const char *skip_spaces(const char *text)
{
    return text + strspn(text, " \t");
}

static size_t count_letters(const char *text)
{
    size_t count = 0;
    while (ascii_lower(text[count]) >= 'a' && ascii_lower(text[count]) <= 'z')
        count++;
    return count;
}

static const struct word *find_word(const char *text, size_t length, enum cave_rules rules)
{
    for (const struct word *word = words; word < words + COUNT_OF(words); word++)
        if (word->games >> rules & 1U && strlen(word->spelling) == length &&
            strncasecmp(word->spelling, text, length) == 0)
            return word;
    return NULL;
}

static struct request with_passage(struct request request, const char *text)
{
    if (*text >= '1' && *text < '1' + CAVE_PASSAGES && !*skip_spaces(text + 1))
        request.command.passage = *text - '1';
    else
        request.kind = REQUEST_BAD_PASSAGE;
    return request;
}

struct request request_parse(const char *line, enum cave_rules rules)
{
    const struct request unknown = {.kind = REQUEST_UNKNOWN};
    line = skip_spaces(line);
    const size_t length = count_letters(line);
    const struct word *word = find_word(line, length, rules);
    if (!word)
        return unknown;
    const char *rest = skip_spaces(line + length);
    if (word->meaning.kind == REQUEST_COMMAND && word->meaning.command.action != CAVE_RESIGN)
        return with_passage(word->meaning, rest);
    return *rest ? unknown : word->meaning;
}
