#include "format/fields.h"

#include <string.h>

#include "base/text.h"
#include "format/status.h"

enum { LEADING_FIELDS = 5, LONGEST_SPLIT_STATUS = 3 };

/* The bytes in the separator at `text`, or 0. The long one is a no-break space. */
static int separator_at(const char *text)
{
    static const unsigned char bytes[256] = {
        [' '] = 1, ['\t'] = 1, [','] = 1, [';'] = 1, [0xc2] = 2};
    const int length = bytes[(unsigned char)text[0]];
    return length == 2 && text[1] != '\xa0' ? 0 : length;
}

const char *skip_separators(const char *text)
{
    for (int length; (length = separator_at(text)) != 0;)
        text += length;
    return text;
}

static const char *trim_separators(const char *start, const char *end)
{
    for (;;) {
        if (end - start >= 1 && separator_at(end - 1) == 1)
            end -= 1;
        else if (end - start >= 2 && separator_at(end - 2) == 2)
            end -= 2;
        else
            return end;
    }
}

const char *closing_quote(const char *text)
{
    if (*text != '"')
        return NULL;
    while ((text = strchr(text + 1, '"')) != NULL && text[1] == '"')
        text++;
    return text;
}

const char *scan_digits(const char *text, int *number)
{
    int value = 0;
    for (; is_digit(*text); text++)
        value = value > HUGE_NUMBER / 10 ? HUGE_NUMBER : value * 10 + (*text - '0');
    *number = value;
    return text;
}

static struct field quoted_field(const char *open, const char *close)
{
    const char *text = skip_separators(open + 1), *stop = trim_separators(text, close);
    struct field field = {text, (int)(stop - text), open, close + 1, 0};
    if (scan_digits(text, &field.number) != stop || stop == text)
        field.number = FIELD_NOT_A_NUMBER;
    return field;
}

static inline void scan_field(const char *text, struct field *field)
{
    const char *start = skip_separators(text);
    const char *close = closing_quote(start);
    if (close && (!close[1] || separator_at(close + 1))) {
        *field = quoted_field(start, close);
        return;
    }
    int number;
    const char *digits_end = scan_digits(start, &number), *end = digits_end;
    while (*end && !separator_at(end))
        end++;
    if (end != digits_end)
        number = FIELD_NOT_A_NUMBER;
    *field = (struct field){start, (int)(end - start), start, end, *start ? number : FIELD_ABSENT};
}

struct field next_field(const char *text)
{
    struct field field;
    scan_field(text, &field);
    return field;
}

struct field rest_of_line(const char *text, const char *end)
{
    const char *start = skip_separators(text);
    end = trim_separators(start, end);
    const int quotes = start < end && closing_quote(start) == end - 1;
    const int length = (int)(end - start) - 2 * quotes;
    if (length == 0 || (quotes && (int)strspn(start + 1, " ") == length))
        return absent_field(start);
    return (struct field){start + quotes, length, start, end, FIELD_NOT_A_NUMBER};
}

int unquote(const struct field *field, char *out)
{
    if (!is_quoted(field)) {
        memcpy(out, field->text, (size_t)field->length);
        return field->length;
    }
    int length = 0;
    for (int i = 0; i < field->length; i += field->text[i] == '"' ? 2 : 1)
        out[length++] = field->text[i];
    return length;
}

const char *unwrap_cell(const char *line, char *room)
{
    const char *start = skip_separators(line), *close = closing_quote(start);
    if (!close || !is_blank(close + 1))
        return line;
    const struct field cell = {start + 1, (int)(close - start) - 1, start, close + 1, 0};
    room[unquote(&cell, room)] = '\0';
    return room;
}

static bool is_number(const struct field *field)
{
    return field->number >= 0;
}

static bool has_digit(const char *text, int length)
{
    for (int i = 0; i < length; i++)
        if (is_digit(text[i]))
            return true;
    return false;
}

static bool field_has_digit(const struct field *field)
{
    return has_digit(field->text, field->length);
}

/* Whether a line's first fields look like a row's. A status in second place is not enough alone, or
 * "The Wumpus Cave" could not be a title. */
static bool is_row(const struct field first[LEADING_FIELDS])
{
    if ((is_number(&first[2]) && is_number(&first[3]) && is_number(&first[4])) ||
        (is_number(&first[0]) && is_number(&first[1])))
        return true;
    return status_parse(first[1].text, first[1].length) != UNKNOWN_STATUS &&
           (field_has_digit(&first[0]) ||
            (field_has_digit(&first[2]) && field_has_digit(&first[3])));
}

/* A status typed with gaps ("bats + pits") runs up to the three numbers after it. */
static void widen_status(struct field *status)
{
    struct field last = *status;
    for (int words = 1; words < LONGEST_SPLIT_STATUS; words++) {
        last = next_field(last.end);
        if (last.number != FIELD_NOT_A_NUMBER || field_has_digit(&last))
            return;
        const struct field a = next_field(last.end), b = next_field(a.end), c = next_field(b.end);
        if (is_number(&a) && is_number(&b) && is_number(&c)) {
            *status = (struct field){status->start, (int)(last.end - status->start), status->start,
                                     last.end, FIELD_NOT_A_NUMBER};
            return;
        }
    }
}

/* Whether a field that is no number was meant as one ("-1", "3.0", "l4 9"), and so is not the
 * start of the name in a row that is a passage short. */
static bool is_mistyped_passage(const struct field *field, int passage)
{
    if (field->number == FIELD_ABSENT)
        return false;
    if (field_has_digit(field) && (int)strspn(field->text, "+-.0123456789") >= field->length)
        return true;
    const struct field next = next_field(field->end);
    return passage < CAVE_PASSAGES - 1 && is_number(&next) &&
           (field->length <= 1 || field_has_digit(field));
}

/* Scans the passages again from `after`, for a row that is not a status and three numbers. */
static const char *scan_odd_passages(struct field passages[CAVE_PASSAGES], const char *after)
{
    for (int passage = 0; passage < CAVE_PASSAGES; passage++) {
        struct field *field = &passages[passage];
        scan_field(after, field);
        if (is_number(field) || is_mistyped_passage(field, passage)) {
            after = field->end;
            continue;
        }
        for (const char *where = field->start; passage < CAVE_PASSAGES; passage++)
            passages[passage] = absent_field(where);
    }
    return after;
}

/* Settles a row's shape and finds its name. The leading fields arrive where a well-formed row has
 * them, and are moved for any other row. */
static void assign_parts(struct row_fields *fields, bool bare, const char *end)
{
    struct field *status = &fields->part[PART_STATUS], *passages = &fields->part[PART_PASSAGE];
    const bool three =
        is_number(&passages[0]) && is_number(&passages[1]) && is_number(&passages[2]);
    const char *after = passages[CAVE_PASSAGES - 1].end;
    if (is_number(status) && (bare || !three)) {
        fields->shape = ROW_BARE;
        *status = absent_field(status->start);
        after = scan_odd_passages(passages, status->start);
        const struct field next = next_field(after);
        if (status_parse(next.text, next.length) != UNKNOWN_STATUS)
            fields->shape = ROW_LATE_STATUS;
    } else if (three) {
        fields->shape = is_number(status) ? ROW_FIVE_NUMBERS : ROW_WITH_STATUS;
    } else {
        fields->shape = ROW_WITH_STATUS;
        widen_status(status);
        after = scan_odd_passages(passages, status->end);
    }
    fields->part[PART_NAME] = rest_of_line(after, end);
    if (!is_number(&fields->part[PART_NUMBER]))
        fields->shape = ROW_UNNUMBERED;
}

/* A spreadsheet that quotes every cell saves an empty row as "","","". */
bool is_blank(const char *text)
{
    while (*(text = skip_separators(text)) == '"' && text[1] == '"')
        text += 2;
    return !*text;
}

enum line_kind skipped_kind(const char *line)
{
    const char *start = skip_separators(line);
    if (!*start || (*start == '"' && is_blank(start)))
        return LINE_BLANK;
    if (start[start[0] == '"'] == '#')
        return LINE_COMMENT;
    if ((start[0] == '`' || start[0] == '~') && start[1] == start[0] && start[2] == start[0])
        return LINE_FENCE;
    return LINE_PROSE;
}

enum line_kind split_typed_line(const char *line, int length, bool bare, struct row_fields *fields)
{
    const enum line_kind skipped = skipped_kind(line);
    if (skipped != LINE_PROSE || !has_digit(line, length))
        return skipped;

    struct field *first = fields->part;
    scan_field(line, &first[0]);
    if (is_number(&first[0]) && (!*first[0].end || is_blank(first[0].end)))
        return LINE_COUNT;
    for (int i = 1; i < LEADING_FIELDS; i++)
        scan_field(first[i - 1].end, &first[i]);
    if (!is_row(first))
        return LINE_PROSE;
    fields->is_dumped = false;
    assign_parts(fields, bare, line + length);
    return LINE_ROW;
}
