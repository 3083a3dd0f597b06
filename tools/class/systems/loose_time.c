#include "class/systems/loose_time.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "common/cli/unicode.h"

enum { FIRST_YEAR = 2000, LAST_YEAR = 2199, MOST_NUMBERS = 6 };

struct time_numbers {
    int values[MOST_NUMBERS], digits[MOST_NUMBERS];
    int count, year; /* the year's place among them, or -1 */
};

static struct time_numbers numbers_in(const char *text)
{
    struct time_numbers found = {.year = -1};
    while (found.count < MOST_NUMBERS && (text = strpbrk(text, "0123456789")) != NULL) {
        char *end;
        const long value = strtol(text, &end, 10);
        if (found.year < 0 && value >= FIRST_YEAR && value <= LAST_YEAR)
            found.year = found.count;
        found.values[found.count] = (int)(value % 10000);
        found.digits[found.count++] = (int)(end - text);
        text = end;
    }
    return found;
}

bool has_year(const char *text)
{
    return numbers_in(text).year >= 0;
}

/* Returns 1 to 12, or 0. It knows English, German, French, Spanish, Dutch and Portuguese. */
static int month_in(const char *letters)
{
    static const struct {
        const char *start;
        int month;
    } names[] = {{"jan", 1},  {"ene", 1},  {"feb", 2},  {"fev", 2},  {"mar", 3},  {"maa", 3},
                 {"mrt", 3},  {"apr", 4},  {"avr", 4},  {"abr", 4},  {"may", 5},  {"mai", 5},
                 {"mei", 5},  {"jun", 6},  {"juin", 6}, {"jul", 7},  {"juil", 7}, {"aug", 8},
                 {"aou", 8},  {"ago", 8},  {"sep", 9},  {"set", 9},  {"oct", 10}, {"okt", 10},
                 {"out", 10}, {"nov", 11}, {"dec", 12}, {"dez", 12}, {"dic", 12}};
    for (int i = 0; i < COUNT_OF(names); i++)
        if (strstr(letters, names[i].start))
            return names[i].month;
    return 0;
}

/* Returns the time of day from the numbers at `first`, as in 1810. */
static int clock_in(const struct time_numbers *numbers, int first, const char *letters)
{
    const int time = numbers->digits[first] > 2
                         ? numbers->values[first]
                         : 100 * numbers->values[first] + numbers->values[first + 1];
    if (strstr(letters, "pm") || strstr(letters, "p.m") || strstr(letters, "p. m"))
        return time % 1200 + 1200;
    return strstr(letters, "am") || strstr(letters, "a.m") || strstr(letters, "a. m") ? time % 1200
                                                                                      : time;
}

int64_t read_loose_time(const char *text)
{
    char *letters = plain_letters(text);
    const struct time_numbers numbers = numbers_in(text);
    const int named = month_in(letters), dated = named ? 2 : 3;
    const int month = named ? named : numbers.values[1],
              day = numbers.values[numbers.year == 0 ? dated - 1 : 0];
    const bool is_clear = numbers.year == 0 || (named && numbers.year == 1);
    const int64_t date = is_clear ? (numbers.values[numbers.year] * 100 + month) * 100 + day : 0;
    const int64_t time = is_clear ? date * 10000 + clock_in(&numbers, dated, letters) : 0;
    free(letters);
    return time;
}
