#include "cavemark/arrow/play/phrases.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/table.h"

enum { MAX_TOKENS = 120 /* of a line */, TOKEN_ROOM = 24, LONGEST_RUN = 3 };

/* A word, a number, or a sign that may be repeated */
struct token {
    char text[TOKEN_ROOM];
    bool is_number, is_word;
};

static bool is_in_word(char c)
{
    return (ascii_lower(c) >= 'a' && ascii_lower(c) <= 'z') || (unsigned char)c >= 0x80;
}

static void read_numeral(struct token *token)
{
    static const char *const numerals[] = {"one", "first", "two", "second", "three", "third"};
    for (int i = 0; i < COUNT_OF(numerals); i++)
        if (strcmp(token->text, numerals[i]) == 0)
            *token = (struct token){{(char)('1' + i / 2)}, .is_number = true};
}

static const char *read_token(struct token *token, const char *start, const char *end)
{
    *token = (struct token){.is_number = is_digit(*start), .is_word = is_in_word(*start)};
    const char *next = start;
    while (next < end && (token->is_number ? is_digit(*next)
                          : token->is_word ? is_in_word(*next)
                                           : *next == *start))
        next++;
    for (int i = 0;
         i <
         (token->is_number || token->is_word ? min_int((int)(next - start), TOKEN_ROOM - 1) : 1);
         i++)
        token->text[i] = ascii_lower(start[i]);
    for (const char *ending = "stndrd"; token->is_number && *ending && end - next >= 2; ending += 2)
        next += strncmp(next, ending, 2) == 0 ? 2 : 0;
    read_numeral(token);
    return next;
}

/* Reads the tokens of a line, or as many as there is room for. Returns their count. */
static int read_line(struct token tokens[MAX_TOKENS], const char **text, const char *end)
{
    int count = 0;
    while (*text < end && **text != '\n' && count < MAX_TOKENS)
        *text = **text == ' ' ? *text + 1 : read_token(&tokens[count++], *text, end);
    *text += *text < end && **text == '\n';
    return count;
}

struct phrase_room {
    char text[MAX_TOKENS * TOKEN_ROOM + 1];
    long numbers[MAX_TOKENS];
};

static struct phrase join(struct phrase_room *room, const struct token tokens[], int count,
                          bool is_clause)
{
    struct phrase phrase = {room->text, is_clause, .numbers = room->numbers};
    char *out = room->text;
    *out = '\0';
    for (const struct token *token = tokens; token < tokens + count; token++) {
        const bool is_masked = is_clause && token->is_number;
        if (is_masked)
            room->numbers[phrase.number_count++] = strtol(token->text, NULL, 10);
        out = stpcpy(stpcpy(out, is_masked ? "#" : token->text), " ");
    }
    return phrase;
}

static bool ends_clause(const struct token *token)
{
    return strchr(".!?,;|", *token->text) || strcmp(token->text, "and") == 0;
}

static bool says_something(const struct token tokens[], int count)
{
    for (int i = 0; i < count; i++)
        if (tokens[i].is_word || tokens[i].is_number)
            return true;
    return false;
}

void split_phrases(const char *shown, phrase_fn *take, void *context)
{
    struct token tokens[MAX_TOKENS];
    struct phrase_room room;
    for (const char *end = shown + strlen(shown); shown < end;) {
        const int count = read_line(tokens, &shown, end);
        for (int first = 0; first < count; first++)
            for (int length = 1; length <= LONGEST_RUN && first + length <= count; length++)
                take(context, join(&room, tokens + first, length, false));
        for (int first = 0, last = 0; last <= count; last++) {
            if (last < count && !ends_clause(&tokens[last]))
                continue;
            if (says_something(tokens + first, last - first))
                take(context, join(&room, tokens + first, last - first, true));
            first = last + 1;
        }
        if (count > LONGEST_RUN)
            take(context, join(&room, tokens, count, false));
    }
}

uint64_t gist_of(struct span shown)
{
    struct token tokens[MAX_TOKENS];
    struct phrase_room room;
    uint64_t gist = 0;
    for (const char *next = shown.start, *end = next + shown.length; next < end;) {
        const char *line = join(&room, tokens, read_line(tokens, &next, end), true).text;
        gist = *line ? 31 * gist + hash_bytes(line, strlen(line)) : gist;
    }
    return gist;
}

struct span last_line_of(const char *shown)
{
    struct span last = {shown, 0};
    FOR_EACH_LINE (line, shown)
        if (strspn(line.start, " ") < line.length)
            last = line;
    return last;
}
