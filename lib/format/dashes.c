#include "format/dashes.h"

#include "base/array.h"
#include "base/text.h"
#include "format/fields.h"

/* The hyphens, and then two dashes and a minus sign as word processors set them, and arrows. */
static const char *const signs[] = {"-",      "\u2010", "\u2011", "\u2013", "\u2014",
                                    "\u2212", "\u2192", "\u2190", "\u2194"};

enum { FIRST_LONG_SIGN = 3, FIRST_ARROW = 6 };

/* The index of the sign at `text`, or -1. */
static int sign_at(const char *text)
{
    for (int i = 0; (*text == '-' || *text == '\xe2') && i < COUNT_OF(signs); i++)
        if (starts_with(text, signs[i]))
            return i;
    return -1;
}

int dash_length(const char *text)
{
    const char *start = text + (*text == '<'), *end = start;
    for (int sign; (sign = sign_at(end)) >= 0;)
        end += strlen(signs[sign]);
    return end == start ? 0 : (int)(end - text) + (*end == '>');
}

bool contains_dash(const char *text, int length)
{
    for (int i = 0; i < length; i++)
        if (sign_at(text + i) >= 0)
            return true;
    return false;
}

const char *after_spaced_dash(const char *text)
{
    const int sign = sign_at(text);
    if (sign < 0 || sign >= FIRST_ARROW)
        return NULL;
    const char *end = text + (starts_with(text, "--") ? 2 : strlen(signs[sign]));
    return !*end || skip_separators(end) > end ? end : NULL;
}

const char *skip_spaces(const char *text)
{
    for (;;) {
        if (*text == ' ' || *text == '\t')
            text++;
        else if (text[0] == '\xc2' && text[1] == '\xa0')
            text += 2;
        else
            return text;
    }
}

const char *skip_letters(const char *text)
{
    return text + strcspn(text, " \t,;\"<-\xc2\xe2");
}

bool start_alike(const char *a, const char *b)
{
    return is_digit(*a) == is_digit(*b) && (is_small(*a) == is_small(*b) || (*a | *b) & 0x80);
}

/* The mark for a dash within the name that starts at `name`, and whose last character so far ends
 * at `before`. A space beside it makes it a passage, unless it could be a minus sign, as in "Level
 * -1", or end a prefix, as in "Pre- and Post-Op". */
static enum dash_mark mark_for(const char *name, const char *dash, const char *before)
{
    const char *end = dash + dash_length(dash), *next = skip_spaces(end);
    const bool follows_space = before < dash;
    if (before[-1] == '"' || *next == '"' || memchr(before, '\t', (size_t)(next - before)))
        return DASH_PLAIN;
    const int sign = sign_at(dash);
    if (sign < 0 || sign >= FIRST_ARROW || dash + strlen(signs[sign]) < end)
        return DASH_PLAIN;
    if (next == end && !follows_space)
        return sign < FIRST_LONG_SIGN ? DASH_HYPHEN : DASH_LONG;
    const bool may_be_in_name = follows_space ? is_digit(*next) : is_small(*next);
    return may_be_in_name && !start_alike(name, next) ? DASH_LONG : DASH_PLAIN;
}

static bool starts_name(const char *text)
{
    return *text && *text != ',' && *text != ';' && !dash_length(text);
}

bool mark_dashes(const char *text, uint8_t *marks)
{
    bool has_marks = false;
    const char *name = NULL; /* where the name that is being passed starts */
    for (const char *last = text, *at; *(at = skip_spaces(last));) {
        const int length = dash_length(at);
        const char *close = closing_quote(at);
        if (*at == ',' || *at == ';' || (at > last && after_spaced_dash(at))) {
            name = NULL;
        } else if (length && name && starts_name(skip_spaces(at + length))) {
            marks[at - text] = (uint8_t)mark_for(name, at, last);
            name = marks[at - text] == DASH_PLAIN ? NULL : name;
            has_marks = true;
        } else if (!name && !length) {
            name = at;
        }
        last = close ? close + 1 : at + max_int(length, 1);
        last = name && !length && !close ? skip_letters(last) : last;
    }
    return has_marks;
}
