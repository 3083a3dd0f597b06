#include "class/folder_name.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "common/cli/cli.h"
#include "common/cli/unicode.h"

#define NO_BREAK_SPACE "\xc2\xa0"

/* C1 controls and no-break spaces are not ASCII, but they count as gaps too, being no more fit for
 * a path than ASCII's controls and spaces. */
char *slugify(const char *text)
{
    char *folder = cli_need(malloc(strlen(text) + 1));
    size_t length = 0;
    bool after_gap = false;
    for (const char *next = text; *next; next++) {
        const char c = ascii_lower(*next);
        const bool is_long_gap =
            text_control_at(next) == 2 || strncmp(next, NO_BREAK_SPACE, 2) == 0;
        next += is_long_gap;
        if (is_long_gap || !(is_digit(c) || (c >= 'a' && c <= 'z') || (unsigned char)c >= 0x80)) {
            after_gap = length > 0;
            continue;
        }
        if (after_gap)
            folder[length++] = '-';
        folder[length++] = c;
        after_gap = false;
    }
    folder[length] = '\0';
    return folder;
}

bool could_be_a_folder(const char *name)
{
    const size_t length = strlen(name);
    if (length == 0 || text_valid_prefix(name, length) < length)
        return false;
    char *again = slugify(name);
    const bool is_same = strcmp(name, again) == 0;
    free(again);
    return is_same;
}

char *folder_for(const char *student)
{
    char *visible = visible_text(student), *folder = slugify(visible);
    free(visible);
    return folder;
}

char *folder_key(const char *student)
{
    char *folder = folder_for(student), *key = caseless(folder);
    free(folder);
    return key;
}

bool windows_reserves(const char *folder)
{
    static const char *const devices[] = {"con", "prn", "aux", "nul"};
    static const char *const superscripts[] = {"\xc2\xb9", "\xc2\xb2", "\xc2\xb3"};
    const bool is_port = strncmp(folder, "com", 3) == 0 || strncmp(folder, "lpt", 3) == 0;
    for (int i = 0; i < COUNT_OF(devices); i++)
        if (strcmp(folder, devices[i]) == 0)
            return true;
    for (int i = 0; is_port && i < COUNT_OF(superscripts); i++)
        if (strcmp(folder + 3, superscripts[i]) == 0)
            return true;
    return is_port && is_digit(folder[3]) && !folder[4];
}
