#include "cavemark/grenade/play/reading.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "common/cli/cli.h"

enum { COUNT_WITHIN = 8 /* words */ };

/* Steps past the next name, and returns its chamber or CAVE_NOWHERE. */
static int next_name(const char **words)
{
    int chamber = CAVE_NOWHERE;
    while (**words && chamber == CAVE_NOWHERE)
        chamber = chamber_with_core((*words)++);
    return chamber;
}

chamber_set chambers_named(const char *words)
{
    chamber_set named = 0;
    for (int chamber; (chamber = next_name(&words)) != CAVE_NOWHERE;)
        named |= only(chamber);
    return named;
}

int outer_name(const char *words, enum side side, chamber_set ignored)
{
    int outer = CAVE_NOWHERE;
    for (int chamber;
         (side == AFTER || outer == CAVE_NOWHERE) && (chamber = next_name(&words)) != CAVE_NOWHERE;)
        outer = ignored & only(chamber) ? outer : chamber;
    return outer;
}

int score_of(const struct cave *cave, int chamber, chamber_set named)
{
    int score = named & only(chamber) ? 3 : 0;
    for (int passage = 0; passage < CAVE_PASSAGES; passage++)
        score += named & only(cave->leads[chamber][passage]) ? 2 : 0;
    return score;
}

int place_in(const struct cave *cave, const char *words, int least, int likely)
{
    const chamber_set named = chambers_named(words);
    int best = likely == CAVE_NOWHERE ? 0 : likely;
    for (int chamber = 0; chamber < cave->size; chamber++)
        if (score_of(cave, chamber, named) > score_of(cave, best, named))
            best = chamber;
    return score_of(cave, best, named) >= max_int(least, LEAST_SCORE) ? best : CAVE_NOWHERE;
}

static void add_mentions(int mentions[MAX_TEST_CAVE], const char *words, int weight)
{
    for (int name; (name = next_name(&words)) != CAVE_NOWHERE;)
        mentions[name] += weight;
}

/* A program may list the chambers visited so far, which then seem to be reported too. But that list
 * was in the last reply as well, so the true report is the one whose names are new. */
int landing_in(const struct cave *cave, const char *words, int least, int roost,
               const char *words_before, int chamber_before)
{
    const int any = place_in(cave, words, least, CAVE_NOWHERE);
    const chamber_set named = chambers_named(words);
    int news[MAX_TEST_CAVE] = {0}, best = any, most = INT_MIN;
    add_mentions(news, words, 1);
    add_mentions(news, words_before, -1);
    news[chamber_before]++;
    for (int passage = 0; passage < CAVE_PASSAGES; passage++)
        news[cave->leads[chamber_before][passage]]++;
    news[roost] = min_int(news[roost], 1);
    for (int chamber = 0; any != CAVE_NOWHERE && chamber < cave->size; chamber++) {
        const int *leads = cave->leads[chamber];
        const int sum = news[chamber] + news[leads[0]] + news[leads[1]] + news[leads[2]];
        if (chamber != roost && sum > most &&
            score_of(cave, chamber, named) == score_of(cave, any, named)) {
            best = chamber;
            most = sum;
        }
    }
    return best;
}

static int number_at(const char *word)
{
    static const char *const names[] = {"zero ", "one ",  "two ", "three ",
                                        "four ", "five ", "six "};
    for (int number = 0; number < COUNT_OF(names); number++)
        if (starts_with(word, names[number]))
            return number;
    const long number = is_digit(*word) ? strtol(word, NULL, 10) : NO_COUNT;
    return number > INT_MAX / 2 ? INT_MAX / 2 : (int)number;
}

bool lists_in_order(const char *words, const int leads[CAVE_PASSAGES])
{
    int passage = 0;
    for (int name; passage < CAVE_PASSAGES && (name = next_name(&words)) != CAVE_NOWHERE;)
        passage += name == leads[passage];
    return passage == CAVE_PASSAGES;
}

/* A name's labels are the small numbers between it and the next name on that side. */
bool labels_passages(const char *words, const int leads[CAVE_PASSAGES], enum side side, int first)
{
    unsigned labels[MAX_TEST_CAVE] = {0}, numbers = 0;
    int last = CAVE_NOWHERE;
    for (const char *at = words; *at; at++) {
        const int name = chamber_with_core(at), number = *at == ' ' ? number_at(at + 1) : NO_COUNT;
        if (number >= 0 && number <= CAVE_PASSAGES)
            numbers |= 1U << number;
        if (name != CAVE_NOWHERE) {
            labels[name] |= side == BEFORE ? numbers : 0;
            numbers = 0;
            last = name;
        } else if (side == AFTER && last != CAVE_NOWHERE) {
            labels[last] |= numbers;
        }
    }
    for (int passage = 0; passage < CAVE_PASSAGES; passage++)
        if (!(labels[leads[passage]] >> (passage + first) & 1))
            return false;
    return true;
}

int count_after(const char *words, const char *cue)
{
    const char *word = *cue ? strstr(words, cue) : NULL;
    if (!word)
        return NO_COUNT;
    word += strlen(cue);
    for (int i = 0; i < COUNT_WITHIN && *word; i++) {
        const char *next = strchr(word, ' ') + 1;
        if (number_at(word) != NO_COUNT && starts_with(next, "grenade"))
            return number_at(word);
        word = next;
    }
    return NO_COUNT;
}

/* Drops the names, numbers, spaces and each word's final s, in place. Returns the new length. */
static size_t keep_fixed_words(char *words)
{
    char *out = words;
    for (char *rest, *word = strtok_r(words, " ", &rest); word; word = strtok_r(NULL, " ", &rest)) {
        const size_t length = strlen(word) - (word[strlen(word) - 1] == 's');
        if (is_digit(*word) || chambers_named(word))
            continue;
        for (size_t i = 0; i < length; i++)
            *out++ = word[i];
    }
    return (size_t)(out - words);
}

void add_lines(struct table *lines, const char *shown)
{
    FOR_EACH_LINE (line, shown) {
        char *words = words_of(line.start, line.length);
        const size_t kept = keep_fixed_words(words);
        cli_need_memory(kept == 0 || table_add(lines, words, kept) >= 0);
        free(words);
    }
}

static const char *last_line_of(const char *shown, bool needs_name)
{
    const char *last = shown;
    FOR_EACH_LINE (line, shown) {
        char *words = words_of(line.start, line.length);
        if (needs_name ? chambers_named(words) != 0 : words[1] != '\0')
            last = line.start;
        free(words);
    }
    return last;
}

const char *last_line(const char *shown)
{
    return last_line_of(shown, false);
}

const char *last_line_with_a_name(const char *shown)
{
    return last_line_of(shown, true);
}

int count_new_lines(const struct table *lines, const struct table *old, const struct table *older)
{
    int count = 0;
    for (int i = 0; i < lines->count; i++) {
        const char *line = table_key(lines, i);
        count += !(old && table_find(old, line, strlen(line)) >= 0) &&
                 !(older && table_find(older, line, strlen(line)) >= 0);
    }
    return count;
}
