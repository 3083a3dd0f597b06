#include "common/cli/unicode.h"

#include <stdlib.h>
#include <string.h>

#include <utf8proc.h>

#include "base/text.h"
#include "common/cli/cli.h"

enum { ZERO_WIDTH_SPACE = 0x200b, BLANK_BRAILLE = 0x2800 };

/* Terminals give a cell to the vowel signs of Hindi and its kin, and utf8proc gives none. */
struct character first_character(const char *text)
{
    int32_t code;
    const int bytes = (int)utf8proc_iterate((const uint8_t *)text, -1, &code);
    if (bytes <= 0)
        return (struct character){-1, 1, 1};
    return (struct character){
        code, bytes,
        utf8proc_category(code) == UTF8PROC_CATEGORY_MC ? 1 : utf8proc_charwidth(code)};
}

int text_columns(const char *text)
{
    int columns = 0;
    for (struct character next; *text; text += next.bytes)
        columns += (next = first_character(text)).cells;
    return columns;
}

static int32_t plain_space(int32_t code, void *context)
{
    (void)context;
    const utf8proc_category_t category = utf8proc_category(code);
    const bool is_space = category == UTF8PROC_CATEGORY_ZS || category == UTF8PROC_CATEGORY_ZL ||
                          category == UTF8PROC_CATEGORY_ZP || code == BLANK_BRAILLE;
    return is_space ? ' ' : code;
}

static char *mapped(const char *text, utf8proc_option_t options, utf8proc_custom_func change)
{
    uint8_t *result = NULL;
    utf8proc_map_custom((const uint8_t *)text, 0, &result,
                        options | UTF8PROC_NULLTERM | UTF8PROC_STABLE, change, NULL);
    return cli_need(result);
}

static bool is_trimmed_ascii(const char *name)
{
    const size_t length = strlen(name);
    return length > 0 && name[0] != ' ' && name[length - 1] != ' ' &&
           text_ascii_prefix(name, length) == length;
}

const char *name_appearance(const char *name, struct appearance *room)
{
    if (is_trimmed_ascii(name))
        return name;
    char *whole = mapped(name, UTF8PROC_COMPOSE | UTF8PROC_IGNORE, plain_space);
    const char *start = whole + strspn(whole, " ");
    int length = (int)strlen(start);
    while (length > 0 && start[length - 1] == ' ')
        length--;
    snprintf(room->text, sizeof room->text, "%.*s", length, start);
    free(whole);
    return room->text;
}

/* Unicode calls only most of its formatting characters ignorable. */
static int32_t plain_or_ignorable(int32_t code, void *context)
{
    return utf8proc_category(code) == UTF8PROC_CATEGORY_CF ? ZERO_WIDTH_SPACE
                                                           : plain_space(code, context);
}

char *visible_text(const char *text)
{
    return mapped(text, UTF8PROC_IGNORE, plain_or_ignorable);
}

char *caseless(const char *text)
{
    return mapped(text, UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD, NULL);
}

char *plain_letters(const char *text)
{
    return mapped(text, UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK, plain_space);
}
