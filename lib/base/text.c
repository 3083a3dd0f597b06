#include "base/text.h"

#include <errno.h>
#include <iconv.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

size_t text_ascii_prefix(const char *text, size_t length)
{
    size_t done = 0;
    for (uint64_t word; length - done >= sizeof word; done += sizeof word) {
        memcpy(&word, text + done, sizeof word);
        if (word & 0x8080808080808080U)
            break;
    }
    while (done < length && (unsigned char)text[done] < 0x80)
        done++;
    return done;
}

bool text_validate(const char *text, size_t length, size_t *valid)
{
    /* Most files are all ASCII, and iconv would be the slowest part of reading them. */
    *valid = text_ascii_prefix(text, length);
    if (*valid == length)
        return true;
    iconv_t decoder = iconv_open("UTF-32LE", "UTF-8");
    if ((intptr_t)decoder == -1)
        return false;
    char *in = (char *)text + *valid;
    size_t left = length - *valid;
    for (bool full = true; full;) {
        char scratch[1 << 15], *out = scratch;
        size_t room = sizeof scratch;
        full = iconv(decoder, &in, &left, &out, &room) == (size_t)-1 && errno == E2BIG;
    }
    iconv_close(decoder);
    *valid = length - left;
    return true;
}

size_t text_valid_prefix(const char *text, size_t length)
{
    size_t valid;
    text_validate(text, length, &valid);
    return valid;
}

size_t text_whole_characters(const char *text, size_t most)
{
    while (most > 0 && ((unsigned char)text[most] & 0xc0) == 0x80)
        most--;
    return most;
}

int text_characters(const char *text, size_t length)
{
    int count = 0;
    for (size_t i = 0; i < length; i++)
        count += ((unsigned char)text[i] & 0xc0) != 0x80;
    return count;
}

const char *text_find_control(const char *text, size_t length)
{
    for (size_t i = 0; i < length; i++)
        if (text_control_at(text + i))
            return text + i;
    return NULL;
}

char *text_escaped(const char *text)
{
    const char *const end = text + strlen(text);
    char *const copy = malloc((size_t)(end - text) * strlen("\\xNN") + 1);
    if (!copy)
        return NULL;
    char *out = copy;
    for (const char *valid_end = text; text < end;) {
        if (text >= valid_end)
            valid_end = text + text_valid_prefix(text, (size_t)(end - text));
        int unsafe = text == valid_end ? 1 : text_control_at(text);
        if (!unsafe)
            *out++ = *text++;
        while (unsafe--)
            out += sprintf(out, "\\x%02x", (unsigned char)*text++);
    }
    *out = '\0';
    return copy;
}

static PRINTF_LIKE(1, 0) char *format_list(const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    const int length = vsnprintf(NULL, 0, format, again);
    va_end(again);
    char *text = length < 0 ? NULL : malloc((size_t)length + 1);
    if (text)
        vsnprintf(text, (size_t)length + 1, format, arguments);
    return text;
}

char *text_format_escaped(const char *format, va_list arguments)
{
    char *raw = format_list(format, arguments);
    char *safe = raw ? text_escaped(raw) : NULL;
    free(raw);
    return safe;
}

char *text_format(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = format_list(format, arguments);
    va_end(arguments);
    return text;
}
