#include "format/dump_row.h"

#include <string.h>
#include <strings.h>

#include "base/text.h"

/* "Tunnels from cave 0" leads a row, but "You are in cave 0" is the game talking. */
enum { MAX_LABEL_WORDS = 3 };

#define CHAMBER_WORDS " cave room chamber "
#define JOINT_WORDS                                                                              \
    CHAMBER_WORDS "caves rooms chambers is has lead leads links connects connected adjacent to " \
                  "with tunnels exits passages connections neighbors neighbours "

static size_t word_length(const char *text)
{
    size_t length = 0;
    while (ascii_lower(text[length]) >= 'a' && ascii_lower(text[length]) <= 'z')
        length++;
    return length;
}

/* The length of the word at `text` if it is among `words`, in any letter case, or else 0. */
static size_t listed_word(const char *text, const char *words)
{
    const size_t length = word_length(text);
    for (const char *word = words; length && word[1]; word = strchr(word + 1, ' '))
        if (strncasecmp(word + 1, text, length) == 0 && word[length + 1] == ' ')
            return length;
    return 0;
}

/* The length of the punctuation at `text`, or 0. A dash or a stop before a digit is a number's. */
static size_t mark_length(const char *text)
{
    if (starts_with(text, "\u2192") || starts_with(text, "\u2013") || starts_with(text, "\u2014"))
        return strlen("\u2192");
    return *text && strchr("-.", *text) ? !is_digit(text[1])
                                        : *text && strchr(":=<>|()[]{}", *text);
}

/* Passes over separators, quotes, punctuation and any of `words`. */
static const char *skip_filler(const char *text, const char *words)
{
    for (size_t length = 1; length > 0; text += length) {
        text = skip_separators(text);
        length = *text == '"' || *text == '\'' ? 1 : mark_length(text) + listed_word(text, words);
    }
    return text;
}

/* The number at `text`, which is absent if there is none. One like -1 or 2.5 is no chamber's. */
static struct field number_at(const char *text)
{
    const char *digits = text + (*text == '-');
    int number;
    const char *end = scan_digits(digits, &number);
    if (end == digits)
        return absent_field(text);
    const char *whole_end = end;
    while (word_length(end) || is_digit(*end) || (*end && strchr(".:/-", *end) && is_digit(end[1])))
        end++;
    return (struct field){text, (int)(end - text), text, end,
                          digits == text && end == whole_end ? number : FIELD_NOT_A_NUMBER};
}

/* Returns where the first digit is, or NULL if too many words come before it. */
static const char *skip_label(const char *text, bool *names_a_chamber)
{
    for (int words = 0; *text && words <= MAX_LABEL_WORDS; text++) {
        const size_t length = word_length(text);
        if (is_digit(*text))
            return text;
        if (length == 0)
            continue;
        words++;
        *names_a_chamber = listed_word(text, CHAMBER_WORDS) && text[length] != ':';
        text += length - 1;
    }
    return NULL;
}

/* Whether more than separators part a number from its passages. A lone dash does not count, since
 * a table has that for an empty status. */
static bool is_joint(const char *start, const char *end)
{
    return start + strspn(start, " \t,;\"'-") < end && skip_separators(start) < end;
}

/* The name is the rest of the line, from any fourth number on. A note like "(pit)" is no name. */
static struct field name_after(const char *text, const char *end)
{
    const char *next = skip_filler(text, " and ");
    if (!is_digit(*next) && strcspn(text, "([<") < (size_t)(next - text))
        return absent_field(text);
    return rest_of_line(next > text && next[-1] == '"' && *next ? next - 1 : next, end);
}

/* Fills the passages and the name, and returns how many passages there are. */
static int take_passages(const char *text, const char *end, struct row_fields *fields)
{
    int count = 0;
    for (int i = 0; i < CAVE_PASSAGES; i++) {
        struct field *passage = &fields->part[PART_PASSAGE + i];
        *passage = number_at(skip_filler(text, CHAMBER_WORDS "and "));
        if (passage->number == FIELD_ABSENT)
            continue;
        count++;
        text = passage->end;
    }
    fields->part[PART_NAME] = name_after(text, end);
    return count;
}

static bool split_dump_row(const char *line, const char *end, struct row_fields *fields)
{
    bool names_a_chamber = false;
    const char *start = skip_label(line, &names_a_chamber);
    if (!start)
        return false;
    int number;
    const char *joint = scan_digits(start, &number), *first = skip_filler(joint, JOINT_WORDS);
    if (first == joint || !(names_a_chamber || is_joint(joint, first)))
        return false;
    struct row_fields row = {
        {{start, (int)(joint - start), start, joint, number}, absent_field(first)}, ROW_BARE, true};
    const int count = take_passages(first, end, &row);
    const struct field *passages = &row.part[PART_PASSAGE];
    const int numbers =
        (passages[0].number >= 0) + (passages[1].number >= 0) + (passages[2].number >= 0);
    /* A title may have numbers too, so a faulty row must be plain in every other way. */
    const bool is_plain = (names_a_chamber || skip_filler(line, " ") == start) &&
                          row.part[PART_NAME].number == FIELD_ABSENT;
    if (numbers < CAVE_PASSAGES && !(is_plain && count > 1 && numbers > 0))
        return false;
    *fields = row;
    return true;
}

enum line_kind split_line(const char *line, int length, bool bare, struct row_fields *fields)
{
    const enum line_kind kind = split_typed_line(line, length, bare, fields);
    const bool is_usual = kind == LINE_ROW && fields->shape == ROW_WITH_STATUS &&
                          fields->part[PART_PASSAGE].number >= 0 &&
                          word_length(fields->part[PART_STATUS].text) > 0;
    return kind >= LINE_ROW && !is_usual && split_dump_row(line, line + length, fields) ? LINE_ROW
                                                                                        : kind;
}
