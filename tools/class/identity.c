#include "class/identity.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/array.h"
#include "base/text.h"
#include "class/folder_name.h"
#include "common/cli/unicode.h"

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
    return kinds;
}

static const char *without_zeros(const char *value)
{
    return is_whole_number(value) ? value + strspn(value, "0") : value;
}

char *id_key(const char *id, bool is_loose)
{
    const char *value = id_value(id);
    char *escaped = cli_need(text_escaped(is_loose ? without_zeros(value) : value)),
         *visible = visible_text(escaped), *folded = caseless(visible),
         *key = cli_need(text_format("%.*s%s", (int)(value - id), id, folded));
    free(escaped);
    free(visible);
    free(folded);
    return key;
}

unsigned kinds_agreeing(const struct list *ids, const struct list *others)
{
    unsigned kinds = 0;
    for (int i = 0; i < ids->count; i++)
        for (int j = 0; j < others->count; j++) {
            if (id_kind_of(ids->items[i]) != id_kind_of(others->items[j]))
                continue;
            char *one = id_key(ids->items[i], true), *other = id_key(others->items[j], true);
            kinds |= strcmp(one, other) == 0 ? 1U << id_kind_of(one) : 0;
            free(one);
            free(other);
        }
    return kinds;
}

bool has_lost_zeros(const char *value, const char *old)
{
    return *value && strlen(value) < strlen(old) &&
           strcmp(without_zeros(value), without_zeros(old)) == 0;
}

void ids_inherit(struct list *ids, const struct list *old)
{
    const unsigned present = kinds_in(ids);
    for (int i = 0; i < old->count; i++) {
        const char *id = old->items[i];
        if (!(present & 1U << id_kind_of(id)))
            list_add(ids, strdup(id), 0);
        for (char **own = ids->items; own < ids->items + ids->count; own++)
            if (id_kind_of(*own) == id_kind_of(id) &&
                has_lost_zeros(id_value(*own), id_value(id))) {
                free(*own);
                *own = cli_need(strdup(id));
            }
    }
}

static int compare_texts(const void *one, const void *other)
{
    return strcmp(*(char *const *)one, *(char *const *)other);
}

char *name_key(const char *name)
{
    struct list words = {0};
    char *escaped = cli_need(text_escaped(name)), *slug = folder_key(escaped);
    list_split(&words, slug, "-");
    if (words.count > 1)
        qsort(words.items, (size_t)words.count, sizeof *words.items, compare_texts);
    char *key = list_join(&words, "-");
    list_free(&words);
    free(escaped);
    free(slug);
    return key;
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

bool is_placeholder(const char *cell)
{
    static const char *const words[] = {"",    "0",   "n-a",     "none",   "null",
                                        "tba", "tbd", "pending", "unknown"};
    char *slug = folder_for(cell);
    bool is_one = false;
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
               is_capitalised = *cell >= 'A' && *cell <= 'Z' && cell[1] >= 'a' && cell[1] <= 'z';
    return word >= SHORTEST_WORD && is_whole_number(cell + word) && cell[word] != '0' &&
           (is_foreign || is_capitalised || strncasecmp(cell, "participant", 11) == 0) &&
           strncasecmp(cell, "student", 7) != 0;
}
