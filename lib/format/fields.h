/* The one tokenizer for rows: what kind of line this is, and where a row's fields are.
 *
 * Spaces, tabs, commas and semicolons all part fields. A lone number is a count, and otherwise the
 * first five fields decide between a row and prose. They are first taken as a number, a status and
 * three passages. Where that does not fit, the passages are scanned again, allowing for a status
 * that is missing or has gaps, and for a passage that is mistyped or left out. The rest of the line
 * is the name. */
#ifndef FORMAT_FIELDS_H
#define FORMAT_FIELDS_H

#include <stdbool.h>
#include <string.h>

#include <cave/cave.h>

/* In place of a field's number. Numbers stop growing at HUGE_NUMBER. */
enum { FIELD_ABSENT = -1, FIELD_NOT_A_NUMBER = -2, HUGE_NUMBER = 999999999 };

struct field {
    const char *text; /* inside any quotes, and not NUL-terminated */
    int length;
    const char *start, *end; /* with its quotes; both where it should be, if it is absent */
    int number;
};

/* How a row starts. A file is only read if most rows have one of the first two shapes. */
enum row_shape {
    ROW_WITH_STATUS,
    ROW_BARE,
    ROW_FIVE_NUMBERS,
    ROW_LATE_STATUS,
    ROW_UNNUMBERED,
    ROW_SHAPES
};

enum row_part { PART_NUMBER, PART_STATUS, PART_PASSAGE, PART_NAME = PART_PASSAGE + CAVE_PASSAGES };

struct row_fields {
    struct field part[PART_NAME + 1];
    enum row_shape shape;
    bool is_dumped; /* it is printed as in dump_row.h */
};

enum line_kind { LINE_BLANK, LINE_COMMENT, LINE_FENCE, LINE_COUNT, LINE_ROW, LINE_PROSE };

/* Returns LINE_BLANK, LINE_COMMENT or LINE_FENCE, which every format skips; or else LINE_PROSE. */
enum line_kind skipped_kind(const char *line);

/* Returns the kind of a NUL-terminated line. Fills all of `fields` for a row, and PART_NUMBER for a
 * count. Five numbers are a row with a numeric status, unless the file is known to be `bare`. */
enum line_kind split_typed_line(const char *line, int length, bool bare, struct row_fields *fields);

/* Whether there is nothing but separators and empty quotes. */
bool is_blank(const char *text);

const char *skip_separators(const char *text);

/* The quote that closes the opening quote at `text`, or NULL if either is missing. */
const char *closing_quote(const char *text);

/* Reads any digits at `text` into *number, and returns where they end. */
const char *scan_digits(const char *text, int *number);

static inline struct field absent_field(const char *where)
{
    return (struct field){where, 0, where, where, FIELD_ABSENT};
}

/* The first field at or after `text`. */
struct field next_field(const char *text);

/* All from `text` to `end`, less the separators around it and any quotes around the whole. */
struct field rest_of_line(const char *text, const char *end);

static inline bool is_quoted(const struct field *field)
{
    return field->text != field->start;
}

static inline bool are_equal(const struct field *a, const struct field *b)
{
    return a->length == b->length && memcmp(a->text, b->text, (size_t)a->length) == 0;
}

/* Copies a name to `out`, which has room for field->length bytes, with each "" in a quoted one
 * made ". Returns its length. */
int unquote(const struct field *field, char *out);

/* A spreadsheet puts quotes round a cell that holds a whole line with a comma in it. Returns what
 * is inside them, in `room`, which is as long as the line; or else the line. */
const char *unwrap_cell(const char *line, char *room);

#endif
