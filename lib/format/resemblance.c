#include "format/resemblance.h"

#include <string.h>

#include "format/lines.h"
#include "format/status.h"

enum { SURE_RUN = 4, LINE_HEAD = 256, SAMPLE_BYTES = 1 << 20 };

/* Whether a row has three passages and at most one number after them. One more may be a fourth
 * passage or start the name, but two make a list of figures. */
static bool has_three_passages(const struct row_fields *fields)
{
    const struct field *passages = &fields->part[PART_PASSAGE];
    const struct field more = next_field(passages[CAVE_PASSAGES - 1].end);
    return (passages[0].number | passages[1].number | passages[2].number) >= 0 &&
           (more.number < 0 || next_field(more.end).number < 0);
}

static bool is_status(const struct field *field)
{
    return status_parse(field->text, field->length) != UNKNOWN_STATUS;
}

void weigh_row(struct resemblance *resemblance, const struct row_fields *fields, int line)
{
    if (resemblance->is_sure)
        return;
    const struct field *passages = &fields->part[PART_PASSAGE];
    const int number = fields->part[PART_NUMBER].number;
    const bool has_status = is_status(&fields->part[PART_STATUS]),
               is_whole = has_three_passages(fields);
    const bool is_next = resemblance->run ? number == resemblance->last_number + 1 &&
                                                (is_whole || line == resemblance->last_line + 1)
                                          : number == 0 || number == 1;
    resemblance->run = is_next ? resemblance->run + 1 : 1;
    resemblance->last_number = number;
    resemblance->last_line = line;
    resemblance->likely_rows += has_status || is_whole || is_next;
    resemblance->is_sure = resemblance->run == SURE_RUN ||
                           (has_status && (passages[0].number | passages[1].number) >= 0);
}

static bool has_status_and_passages(const char *line)
{
    for (struct field field = next_field(line); field.number != FIELD_ABSENT;
         field = next_field(field.end)) {
        if (!is_status(&field))
            continue;
        const struct field a = next_field(field.end), b = next_field(a.end), c = next_field(b.end);
        if ((a.number | b.number | c.number) >= 0)
            return true;
    }
    return false;
}

/* Reads the head of a line as ASCII, which is all that tells a row, and returns its length or EOF.
 * UTF-16 loses its NULs, and byte-order marks, no-break spaces and a table's bars become spaces. */
static int read_head(FILE *in, char head[LINE_HEAD + 1], long *bytes_left)
{
    int length = 0, byte = EOF;
    while (--*bytes_left >= 0 && (byte = getc_unlocked(in)) != EOF && byte != '\n' && byte != '\r')
        if (byte && length < LINE_HEAD)
            head[length++] = (char)(strchr("\xef\xbb\xbf\xfe\xff\xc2\xa0|", byte) ? ' '
                                    : byte < 0x80                                 ? byte
                                                                                  : '?');
    head[length] = '\0';
    return length == 0 && byte == EOF ? EOF : length;
}

bool holds_a_cave(FILE *in)
{
    struct resemblance resemblance = {0};
    char head[LINE_HEAD + 1];
    long bytes_left = (long)MAX_FILE_MIB << 20;
    int lines = 0;
    for (int length; !resemblance.is_sure && (length = read_head(in, head, &bytes_left)) != EOF;) {
        struct row_fields fields;
        const enum line_kind kind = split_typed_line(head, length, false, &fields);
        lines += kind == LINE_ROW || (lines > 0 && kind == LINE_PROSE);
        if (kind == LINE_ROW)
            weigh_row(&resemblance, &fields, lines);
        resemblance.is_sure |= has_status_and_passages(head);
    }
    return resembles_a_cave(&resemblance, lines);
}

bool is_mostly_a_cave(FILE *in)
{
    char head[LINE_HEAD + 1];
    long bytes_left = SAMPLE_BYTES;
    int rows = 0, others = 0;
    for (int length; (length = read_head(in, head, &bytes_left)) != EOF;) {
        struct row_fields fields;
        const enum line_kind kind = split_typed_line(head, length, false, &fields);
        const bool is_row = kind == LINE_ROW && has_status_and_passages(head);
        rows += is_row;
        others += !is_row && (kind == LINE_ROW || kind == LINE_PROSE);
    }
    return rows > others;
}
