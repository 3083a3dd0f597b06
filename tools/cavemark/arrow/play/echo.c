#include "cavemark/arrow/play/echo.h"

#include <string.h>
#include <strings.h>

static size_t echo_at(const char *text, const char *line)
{
    const size_t whole = strcspn(line, "\n"), word = strcspn(line, " \n");
    return strncasecmp(text, line, whole) == 0              ? whole
           : word > 1 && strncasecmp(text, line, word) == 0 ? word
                                                            : 0;
}

static const char *after_echoes(const char *text, const char *const lines[2])
{
    for (;;) {
        const size_t first = echo_at(text, lines[0]), second = echo_at(text, lines[1]);
        if (first == 0 && second == 0)
            return text;
        text += first > second ? first : second;
    }
}

bool are_same_but_for_echo(const char *const replies[2], const char *const lines[2])
{
    const char *one = replies[0], *other = replies[1];
    while (*(one = after_echoes(one, lines)) == *(other = after_echoes(other, lines)) && *one) {
        one++;
        other++;
    }
    return *one == *other;
}
