#include "class/identity.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/array.h"
#include "base/text.h"
#include "class/folder_name.h"
#include "common/cli/unicode.h"

#define FORMER "old-"
#define DIGITS "0123456789"

/* Manifests hold these words. */
static const char *const kind_words[RECORDED_KINDS] = {
    "login=", "github=", "address=", "number=", "system="};

void ids_add(struct list *ids, enum id_kind kind, const char *value)
{
    char *visible = visible_text(value), *end = visible;
    for (const char *next = visible; *next; next++)
        if (*next != ' ' && *next != '\t')
            *end++ = *next;
    *end = '\0';
    char *id = cli_need(text_format("%s%s", kind_words[kind], visible));
    if (!list_has(ids, id))
        list_add(ids, text_escaped(id), 0);
    free(id);
    free(visible);
}

enum id_kind id_kind_of(const char *id)
{
    for (enum id_kind kind = ID_LOGIN; kind < RECORDED_KINDS; kind++)
        if (starts_with(id, kind_words[kind]))
            return kind;
    return ID_OTHER;
}

const char *id_value(const char *id)
{
    const enum id_kind kind = id_kind_of(id);
    return kind == ID_OTHER ? id : id + strlen(kind_words[kind]);
}

unsigned kinds_in(const struct list *ids)
{
    unsigned kinds = 0;
    for (int i = 0; i < ids->count; i++)
        kinds |= 1U << id_kind_of(ids->items[i]);
    return kinds & ~(1U << ID_OTHER);
}

const char *former_id(const char *id)
{
    return starts_with(id, FORMER) ? id + strlen(FORMER) : NULL;
}

static const char *without_zeros(const char *value)
{
    return is_whole_number(value) ? value + strspn(value, "0") : value;
}

char *id_key(const char *id, bool is_loose)
{
    const char *value = id_value(id);
    char *number = cli_need(strdup(value)), *point = number + strspn(number, DIGITS);
    if (is_loose && point > number && strcmp(point, ".0") == 0)
        *point = '\0';
    char *escaped = cli_need(text_escaped(is_loose ? without_zeros(number) : number)),
         *visible = visible_text(escaped), *folded = caseless(visible),
         *key = cli_need(text_format("%.*s%s", (int)(value - id), id, folded));
    free(escaped);
    free(visible);
    free(folded);
    free(number);
    return key;
}

bool has_lost_zeros(const char *value, const char *old)
{
    return *value && strlen(value) < strlen(old) &&
           strcmp(without_zeros(value), without_zeros(old)) == 0;
}

/* Returns the place of an ID among the first `count`, or -1. */
static int find_id(const struct list *ids, int count, const char *id)
{
    char *key = id_key(id, true);
    int found = -1;
    for (int i = 0; i < count && found < 0; i++) {
        char *own = id_key(ids->items[i], true);
        found = strcmp(own, key) == 0 ? i : -1;
        free(own);
    }
    free(key);
    return found;
}

unsigned kinds_agreeing(const struct list *ids, const struct list *others)
{
    unsigned kinds = 0;
    for (int i = 0; i < ids->count; i++)
        if (find_id(others, others->count, ids->items[i]) >= 0)
            kinds |= 1U << id_kind_of(ids->items[i]);
    return kinds;
}

void ids_inherit(struct list *ids, const struct list *old)
{
    const unsigned present = kinds_in(ids);
    for (int i = 0, count = ids->count; i < old->count; i++) {
        const char *id = old->items[i];
        const int same = find_id(ids, count, former_id(id) ? former_id(id) : id);
        if (same < 0) {
            list_add(ids, text_format("%s%s", present & 1U << id_kind_of(id) ? FORMER : "", id), 0);
        } else if (has_lost_zeros(id_value(ids->items[same]), id_value(id))) {
            free(ids->items[same]);
            ids->items[same] = cli_need(strdup(id));
        }
    }
}

char *name_key(const char *name)
{
    struct list words = {0};
    char *escaped = cli_need(text_escaped(name)), *slug = folder_key(escaped);
    list_split(&words, slug, "-");
    list_sort(&words);
    char *key = list_join(&words, "-");
    list_free(&words);
    free(escaped);
    free(slug);
    return key;
}

bool has_word_of(const char *text, const char *words)
{
    struct list own = {0}, wanted = {0};
    char *key = name_key(text);
    list_split(&own, key, "-");
    list_split(&wanted, words, " -");
    bool has_one = false;
    for (int i = 0; i < own.count; i++)
        has_one |= list_has(&wanted, own.items[i]);
    list_free(&own);
    list_free(&wanted);
    free(key);
    return has_one;
}

bool is_address(const char *cell)
{
    const char *at = strchr(cell, '@');
    return at && at > cell && at[1] && !strchr(at + 1, '@') && !strpbrk(cell, " \t\r\n,;:|<>()\"");
}

bool is_whole_number(const char *cell)
{
    return *cell && !cell[strspn(cell, DIGITS)];
}

bool is_figure(const char *cell)
{
    return *cell && !cell[strspn(cell, DIGITS ".,%")];
}

bool is_rounded(const char *cell)
{
    const char *exponent = cell + strspn(cell, DIGITS ".,");
    return is_digit(*cell) && strncasecmp(exponent, "e+", 2) == 0 && is_whole_number(exponent + 2);
}

/* A spreadsheet's errors, such as #REF!, are among them. "tbd" could be somebody's initials. */
bool is_placeholder(const char *cell)
{
    static const char *const words[] = {"", "0", "n-a", "none", "null", "pending", "unknown"};
    char *slug = folder_for(cell);
    bool is_one = strcmp(cell, "TBD") == 0 || strcmp(cell, "TBA") == 0 ||
                  (*cell && strchr("!?", cell[strlen(cell) - 1]));
    for (int i = 0; i < COUNT_OF(words); i++)
        is_one |= strcmp(slug, words[i]) == 0;
    free(slug);
    return is_one;
}

/* In every language it is a word with a capital, or in a script that has none, and then a number
 * with no zeros in front. */
bool is_participant(const char *cell)
{
    enum { SHORTEST_WORD = 6 /* bytes */ };
    const size_t word = strcspn(cell, DIGITS);
    const bool is_foreign = text_ascii_prefix(cell, word) < word,
               is_capitalised = *cell >= 'A' && *cell <= 'Z' &&
                                strspn(cell + 1, "abcdefghijklmnopqrstuvwxyz") >= SHORTEST_WORD - 1;
    return word >= SHORTEST_WORD && is_whole_number(cell + word) && cell[word] != '0' &&
           (is_foreign || is_capitalised || strncasecmp(cell, "participant", 11) == 0) &&
           strncasecmp(cell, "student", 7) != 0;
}
