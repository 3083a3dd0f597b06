/* Assertions on text. */
#include "support/support.h"

void fail_now(const char *what, const char *file, int line)
{
    print_error("%s\n", what);
    _fail(file, line);
    abort();
}

void check_contains(const char *text, const char *part, bool wanted, const char *file, int line)
{
    if ((strstr(text, part) != NULL) == wanted)
        return;
    print_error("%s \"%s\" in:\n", wanted ? "expected" : "did not expect", part);
    fail_now(text, file, line);
}

int count_occurrences(const char *text, const char *part)
{
    int count = 0;
    for (; (text = strstr(text, part)) != NULL; text += strlen(part))
        count++;
    return count;
}
