/* UTF-8 text, whatever the locale, and a little English. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <string.h>

#include "base/compiler.h"

/* The length of the run of ASCII that starts `text`, up to `length` bytes. */
size_t text_ascii_prefix(const char *text, size_t length);

/* Sets *valid to how many of the first `length` bytes are whole, well-formed characters. False if
 * the system's decoder cannot be opened, and then *valid stops at the first byte beyond ASCII. */
bool text_validate(const char *text, size_t length, size_t *valid);

/* Returns text_validate()'s *valid and ignores a failed decoder, so it suits only a caller that
 * treats the rest of the text with care and does not call it bad. */
size_t text_valid_prefix(const char *text, size_t length);

/* Where to cut well-formed text of at least `most` bytes, so as to split no character. */
size_t text_whole_characters(const char *text, size_t most);

/* The number of characters in `length` bytes of well-formed text. */
int text_characters(const char *text, size_t length);

/* The bytes in the control character (C0, DEL or C1) that starts well-formed `text`, or 0. */
static inline int text_control_at(const char *text)
{
    const unsigned char lead = (unsigned char)text[0];
    if (lead == 0xc2)
        return (unsigned char)text[1] < 0xa0 ? 2 : 0;
    return lead < 0x20 || lead == 0x7f;
}

/* Returns `text`, less the byte-order mark if it starts with one. */
static inline const char *text_after_mark(const char *text)
{
    return text[0] == '\xef' && text[1] == '\xbb' && text[2] == '\xbf' ? text + 3 : text;
}

/* The first control character in `length` bytes of well-formed text, or NULL. */
const char *text_find_control(const char *text, size_t length);

/* A copy that is safe to show anywhere: each byte of a control character or of malformed UTF-8
 * becomes \xNN. The caller frees it; NULL if memory ran out. */
char *text_escaped(const char *text);

/* Formats and then escapes, so that no argument needs care. Freed like text_escaped(). */
char *text_format_escaped(const char *format, va_list arguments) PRINTF_LIKE(1, 0);

/* Formats onto the heap. The caller frees it; NULL if memory ran out. */
char *text_format(const char *format, ...) PRINTF_LIKE(1, 2);

/* A piece of some longer text, with no NUL after it. */
struct span {
    const char *start;
    size_t length;
};

static inline struct span span_of(const char *text)
{
    return (struct span){text, strlen(text)};
}

/* The line that starts `text`, without its LF. */
static inline struct span first_line(const char *text)
{
    return (struct span){text, strcspn(text, "\n")};
}

static inline struct span line_after(struct span line)
{
    return first_line(line.start + line.length + (line.start[line.length] == '\n'));
}

#define FOR_EACH_LINE(line, text) \
    for (struct span line = first_line(text); *(line).start; (line) = line_after(line))

static inline bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static inline bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline char ascii_lower(char c)
{
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

static inline const char *plural(int count, const char *one, const char *many)
{
    return count == 1 ? one : many;
}

/* What goes before item `index` of `count` in "a, b and c"; `last` is " and " or " or ". */
static inline const char *list_joint(int index, int count, const char *last)
{
    return index == 0 ? "" : index == count - 1 ? last : ", ";
}

#endif
