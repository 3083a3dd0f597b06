/* A status is one or more words from a table of spellings. To guess at a misspelt one, each word is
 * compared with every spelling by edit distance, and is accepted only if all the spellings that are
 * near enough mean the same thing. */
#include "format/status.h"

#include <stdbool.h>
#include <string.h>

#include <cave/cave.h>

#include "base/array.h"
#include "base/text.h"

enum { LONGEST_GUESS = 12 };

static const struct {
    const char *word;
    int contents;
} spellings[] = {
    {"empty", 0},
    {"pits", CAVE_PIT},
    {"bats", CAVE_BATS},
    {"wumpus", CAVE_WUMPUS},
    {"hunter", CAVE_HUNTER},
    {"pit", CAVE_PIT},
    {"bat", CAVE_BATS},
    {"superbat", CAVE_BATS},
    {"superbats", CAVE_BATS},
};

static int exact_word(const char *text, int length)
{
    for (int i = 0; i < COUNT_OF(spellings); i++) {
        const char *word = spellings[i].word;
        int same = 0;
        while (same < length && ascii_lower(text[same]) == word[same])
            same++;
        if (same == length && !word[same])
            return spellings[i].contents;
    }
    return UNKNOWN_STATUS;
}

/* The fewest slips between two words: a letter added, dropped or changed, or two swapped. */
static int slips_between(const char *text, int length, const char *word)
{
    const int word_length = (int)strlen(word);
    int slips[LONGEST_GUESS + 1][LONGEST_GUESS + 1];
    for (int i = 0; i <= length; i++)
        for (int j = 0; j <= word_length; j++) {
            if (i == 0 || j == 0) {
                slips[i][j] = i + j;
                continue;
            }
            const char typed = ascii_lower(text[i - 1]);
            int best = min_int(min_int(slips[i - 1][j], slips[i][j - 1]) + 1,
                               slips[i - 1][j - 1] + (typed != word[j - 1]));
            if (i > 1 && j > 1 && typed == word[j - 2] && ascii_lower(text[i - 2]) == word[j - 1])
                best = min_int(best, slips[i - 2][j - 2] + 1);
            slips[i][j] = best;
        }
    return slips[length][word_length];
}

/* The contents that one word must mean, or UNKNOWN_STATUS. One slip is forgiven in a short word and
 * two in a long one. "bits" is as near to "pits" as to "bats", and so means neither. */
static int nearest_word(const char *text, int length)
{
    int meant = exact_word(text, length);
    if (meant != UNKNOWN_STATUS || length <= 0 || length > LONGEST_GUESS)
        return meant;
    for (int i = 0; i < COUNT_OF(spellings); i++) {
        const int forgiven = strlen(spellings[i].word) > 5 ? 2 : 1;
        if (slips_between(text, length, spellings[i].word) > forgiven)
            continue;
        if (meant != UNKNOWN_STATUS && meant != spellings[i].contents)
            return UNKNOWN_STATUS;
        meant = spellings[i].contents;
    }
    return meant;
}

/* Joins two parts of a status. Returns UNKNOWN_STATUS if either is unknown or "empty". */
static int join(int contents, int part)
{
    return contents > 0 && part > 0 ? contents | part : UNKNOWN_STATUS;
}

int status_parse(const char *text, int length)
{
    int first = 0;
    while (first < length && text[first] != '+')
        first++;
    const int contents = exact_word(text, first);
    if (first == length || contents == UNKNOWN_STATUS)
        return contents;
    return join(contents, status_parse(text + first + 1, length - first - 1));
}

static bool is_joint(char c)
{
    return strchr("+&/,; \t", c) != NULL;
}

int status_guess(const char *text, int length)
{
    int first = 0;
    while (first < length && !is_joint(text[first]))
        first++;
    int rest = first;
    while (rest < length && is_joint(text[rest]))
        rest++;
    const int contents = nearest_word(text, first);
    if (first == length || contents == UNKNOWN_STATUS)
        return contents;
    return join(contents, status_guess(text + rest, length - rest));
}

const char *status_text(unsigned contents)
{
    static const char *const texts[] = {
        "empty",     "hunter",           "wumpus",           "hunter+wumpus",
        "bats",      "hunter+bats",      "wumpus+bats",      "hunter+wumpus+bats",
        "pits",      "hunter+pits",      "wumpus+pits",      "hunter+wumpus+pits",
        "bats+pits", "hunter+bats+pits", "wumpus+bats+pits", "hunter+wumpus+bats+pits",
    };
    return texts[contents & (CAVE_HUNTER | CAVE_HAZARDS)];
}
