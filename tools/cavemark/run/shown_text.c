#include "cavemark/run/shown_text.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "common/cli/cli.h"

enum { ESCAPE = 0x1b, BELL = 7 };

static bool is_between(const char *at, const char *end, char low, char high)
{
    return at < end && *at >= low && *at <= high;
}

/* Returns the last byte of the escape sequence at `at`. ECMA-48 gives the three forms. */
static const char *end_of_escape(const char *at, const char *end)
{
    if (++at < end && *at == '[') {
        while (is_between(++at, end, ' ', '?'))
            continue;
    } else if (at < end && *at == ']') {
        while (at < end && *at != BELL && *at != '\n' && !(*at == '\\' && at[-1] == ESCAPE))
            at++;
    } else {
        while (is_between(at, end, ' ', '/'))
            at++;
    }
    return at < end ? at : end - 1;
}

/* A colour may change in the middle of a word, but a move of the cursor parts two words. */
char *shown_text(const char *bytes, int length)
{
    char *text = cli_need(malloc((size_t)length + 1)), *out = text;
    for (const char *at = bytes, *end = bytes + length; at < end; at++) {
        if (*at == ESCAPE) {
            at = end_of_escape(at, end);
            if (*at && strchr("ABCDEFGHf", *at) && out > text && out[-1] != '\n')
                *out++ = *at == 'C' || *at == 'G' || *at == 'B' ? ' ' : '\n';
        } else if (*at == '\b') {
            out -= out > text && out[-1] != '\n';
        } else if (*at == '\r') {
            if (at + 1 == end || at[1] != '\n')
                *out++ = '\n';
        } else if (*at && *at != BELL) {
            *out++ = (char)(*at == '\t' ? ' ' : *at);
        }
    }
    *out = '\0';
    return text;
}

enum character_kind { KIND_GAP, KIND_LETTER, KIND_DIGIT, KIND_FOREIGN };

static enum character_kind kind_of(char c)
{
    if (ascii_lower(c) >= 'a' && ascii_lower(c) <= 'z')
        return KIND_LETTER;
    return is_digit(c) ? KIND_DIGIT : (unsigned char)c >= 0x80 ? KIND_FOREIGN : KIND_GAP;
}

char *words_of(const char *text, size_t length)
{
    char *words = cli_need(malloc(2 * length + 2)), *out = words;
    enum character_kind before = KIND_GAP;
    for (const char *at = text; at < text + length; before = kind_of(*at++)) {
        if (kind_of(*at) == KIND_GAP)
            continue;
        if (kind_of(*at) != before)
            *out++ = ' ';
        *out++ = ascii_lower(*at);
    }
    memcpy(out, " ", 2);
    return words;
}
