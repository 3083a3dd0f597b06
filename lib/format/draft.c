#include "format/draft.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "format/dump_row.h"
#include "format/status.h"
#include "format/write.h"

/* After more lines of prose than this, a lone number is a count only if rows bear that out. */
enum { MAX_TITLES = 4 };

/* How many rows and bad rows had been read at some point. */
struct progress {
    int rows, bad_rows;
};

struct draft_reader {
    struct draft *draft;
    struct line_reader lines;
    char count_text[MAX_LINE + 1]; /* a later number may turn out to be the count */
    char head[2 * MAX_LINE];       /* the first lines that are not skipped */
    int head_length;
    int shapes[ROW_SHAPES];
    struct resemblance resemblance;
    int titles; /* lines of prose above the first row */
    int dumped_rows;
    struct progress before_dump, after_dump;
    bool follows_row; /* no bad row has come since the last row */
    bool count_is_buried, out_of_memory;
};

static int add_text(struct draft_reader *reading, struct pool *pool, const char *text, int length)
{
    const int offset = pool_add(pool, text, (size_t)length);
    reading->out_of_memory |= offset < 0;
    return offset;
}

static struct kept_line keep_line(struct draft_reader *reading)
{
    const struct line_reader *lines = &reading->lines;
    return (struct kept_line){
        lines->number, add_text(reading, &reading->draft->sources, lines->line, lines->length)};
}

static void note_unplain(struct draft_reader *reading, const char *what, int offset)
{
    if (!reading->draft->unplain.what)
        reading->draft->unplain = (struct line_problem){what, keep_line(reading), offset};
}

static void note_empty_line(struct draft_reader *reading, int number)
{
    struct draft *draft = reading->draft;
    if (!draft->unplain.what)
        draft->unplain = (struct line_problem){
            "a blank line", {number, add_text(reading, &draft->sources, "", 0)}, 0};
}

static void refuse(struct draft_reader *reading, const char *what, const char *where)
{
    reading->draft->refusal =
        (struct line_problem){what, keep_line(reading), (int)(where - reading->lines.line)};
}

/* Returns false if the line differs from `plain`. */
static bool compare_with_plain(struct draft_reader *reading, const char *plain, int length)
{
    const struct line_reader *lines = &reading->lines;
    if (length == lines->length && memcmp(plain, lines->line, (size_t)length) == 0)
        return true;
    int same = 0;
    while (same < length && plain[same] == lines->line[same])
        same++;
    note_unplain(reading, "other spacing, quoting or spelling", same);
    return false;
}

int mask_controls(char *name, int length)
{
    int kept = 0;
    for (int i = 0; i < length;) {
        const int control = text_control_at(name + i);
        name[kept++] = (char)(control ? '?' : name[i]);
        i += max_int(control, 1);
    }
    return kept;
}

/* False if the name is too long. */
static bool fill_name(struct draft_reader *reading, struct row *row, const struct field *field)
{
    row->name = NO_TEXT;
    if (field->number == FIELD_ABSENT)
        return true;
    char name[MAX_LINE];
    int length = unquote(field, name);
    if (length > CAVE_MAX_NAME)
        return false;
    if (is_quoted(field))
        row->flags |= ROW_QUOTED_NAME;
    if (text_find_control(field->text, (size_t)field->length)) {
        row->flags |= ROW_BAD_NAME;
        length = mask_controls(name, length);
    }
    row->name = add_text(reading, &reading->draft->names, name, length);
    return true;
}

static bool fill_row(struct draft_reader *reading, struct row *row, const struct row_fields *fields)
{
    const struct field *status = &fields->part[PART_STATUS];
    const int contents = status_parse(status->text, status->length);
    row->number = fields->part[PART_NUMBER].number;
    row->shape = (uint8_t)fields->shape;
    row->contents = (uint8_t)max_int(contents, 0);
    row->flags = contents == UNKNOWN_STATUS ? ROW_BAD_STATUS : 0;
    row->flags |= fields->is_dumped ? ROW_DUMPED : 0;
    for (int passage = 0; passage < CAVE_PASSAGES; passage++)
        row->passages[passage] = fields->part[PART_PASSAGE + passage].number;
    return fill_name(reading, row, &fields->part[PART_NAME]);
}

/* Whether the row was typed in the plain form. A faulty row has no plain form, so it gives false
 * but is not also noted as a departure from that form. */
static bool is_plain(struct draft_reader *reading, const struct row *row)
{
    const int *passages = row->passages;
    if (row->flags & (ROW_BAD_STATUS | ROW_BAD_NAME) ||
        (row->number | passages[0] | passages[1] | passages[2] | row->name) < 0)
        return false;
    const struct plain_row plain = {row->number,
                                    row->contents,
                                    {passages[0], passages[1], passages[2]},
                                    reading->draft->names.bytes + row->name,
                                    .quotes_number = row->flags & ROW_QUOTED_NAME};
    char text[MAX_PLAIN_ROW];
    return compare_with_plain(reading, text, format_plain_row(text, &plain));
}

static void note_dumped_row(struct draft_reader *reading)
{
    const struct draft *draft = reading->draft;
    if (reading->dumped_rows++ == 0)
        reading->before_dump = (struct progress){draft->row_count - 1, draft->bad_row_count};
    reading->after_dump = (struct progress){draft->row_count, draft->bad_row_count};
}

static void take_row(struct draft_reader *reading, const struct row_fields *fields)
{
    struct draft *draft = reading->draft;
    if (draft->row_count == CAVE_MAX_CHAMBERS) {
        refuse(reading, "there are more rows than the limit of 1,000,000 chambers",
               reading->lines.line);
        return;
    }
    struct row *rows =
        array_grow(draft->rows, &draft->row_capacity, draft->row_count + 1, sizeof *rows);
    if (!rows) {
        reading->out_of_memory = true;
        return;
    }
    draft->rows = rows;
    struct row *row = &rows[draft->row_count++];
    if (!fill_row(reading, row, fields))
        refuse(reading, NAME_TOO_LONG, fields->part[PART_NAME].start);
    row->line = is_plain(reading, row) ? (struct kept_line){reading->lines.number, NO_TEXT}
                                       : keep_line(reading);
    reading->shapes[fields->shape]++;
    reading->follows_row = true;
    if (fields->is_dumped)
        note_dumped_row(reading);
    weigh_row(&reading->resemblance, fields, draft->row_count + draft->bad_row_count);
}

static void take_other_line(struct draft_reader *reading, enum line_kind kind)
{
    struct draft *draft = reading->draft;
    if (kind == LINE_BLANK) {
        note_unplain(reading, "a blank line", 0);
    } else if (kind == LINE_COMMENT || kind == LINE_FENCE || draft->row_count == 0) {
        note_unplain(reading, kind == LINE_COMMENT ? "a comment" : "a title, header or fence", 0);
        draft->skipped_lines++;
        reading->titles += kind == LINE_PROSE;
    } else {
        draft->rows_above_prose += reading->follows_row;
        reading->follows_row = false;
        if (draft->bad_row_count++ < MAX_KEPT_LINES)
            draft->bad_rows[draft->bad_row_count - 1] = keep_line(reading);
    }
}

/* Of several lone numbers above the rows, the last is the count and the others are titles. */
static void take_count(struct draft_reader *reading, const struct field *count)
{
    struct draft *draft = reading->draft;
    reading->count_is_buried = reading->titles > MAX_TITLES || draft->bad_row_count > MAX_TITLES;
    if (count->number > CAVE_MAX_CHAMBERS) {
        if (reading->count_is_buried)
            take_other_line(reading, LINE_PROSE);
        else
            refuse(reading, "the count is past the limit of 1,000,000 chambers", count->start);
        return;
    }
    if (draft->count_line.number) {
        take_other_line(reading, LINE_PROSE);
    } else if (draft->row_count > 0) {
        note_unplain(reading, "the count below the rows", 0);
    } else {
        char plain[16];
        compare_with_plain(reading, plain, sprintf(plain, "%d", count->number));
    }
    draft->count = count->number;
    draft->count_line.number = reading->lines.number;
    memcpy(reading->count_text, reading->lines.line, (size_t)reading->lines.length + 1);
}

static void add_to_head(struct draft_reader *reading)
{
    const int size = reading->lines.length + 1;
    if (reading->head_length + size >= (int)sizeof reading->head)
        return;
    memcpy(reading->head + reading->head_length, reading->lines.line, (size_t)size);
    reading->head_length += size;
}

static void take_line(struct draft_reader *reading)
{
    const struct line_reader *lines = &reading->lines;
    const struct draft *draft = reading->draft;
    if (lines->has_mark)
        note_unplain(reading, "a byte-order mark", 0);
    struct row_fields fields;
    const enum line_kind kind = split_line(lines->line, lines->length, false, &fields);
    if (kind > LINE_FENCE && reading->head_length < MAX_LINE)
        add_to_head(reading);
    if (kind == LINE_ROW)
        take_row(reading, &fields);
    else if (kind == LINE_COUNT && !(draft->row_count && draft->count_line.number))
        take_count(reading, &fields.part[PART_NUMBER]);
    else
        take_other_line(reading, kind);
    if (lines->ending != '\n')
        note_unplain(reading, lines->ending ? "a CR or CRLF line end" : "no last line end",
                     lines->length);
}

/* Takes a line, and skips its copies if they would only add to the counts that it added to. Endless
 * input is mostly one line over and over, so this gets through it quickly. */
static void take_line_and_copies(struct draft_reader *reading)
{
    struct draft *draft = reading->draft;
    const int titles = reading->titles, rows = draft->row_count, skipped = draft->skipped_lines,
              bad = draft->bad_row_count;
    take_line(reading);
    const int skips = draft->skipped_lines - skipped, bads = draft->bad_row_count - bad;
    const bool is_count = draft->count_line.number == reading->lines.number;
    if (draft->row_count > rows || (bads && bad < MAX_KEPT_LINES) || (is_count && !skips))
        return;
    const int copies = lines_skip_copies(&reading->lines);
    draft->skipped_lines += skips * copies;
    reading->titles += (reading->titles - titles) * copies;
    draft->bad_row_count += bads * copies;
    draft->count_line.number += is_count * copies;
}

/* Whether a line that is too long is one of nauty's graphs. If so, its start is taken as a title,
 * which is enough to name the format. */
static bool takes_long_graph(struct draft_reader *reading)
{
    const char *line = reading->lines.line;
    if (!unread_format_of(line) && !is_graph6(line))
        return false;
    memcpy(reading->head, line, MAX_LINE);
    reading->head_length = MAX_LINE + 1;
    reading->titles++;
    return true;
}

static enum line_result take_lines(struct draft_reader *reading)
{
    while (!reading->draft->refusal.what && !reading->out_of_memory) {
        const int expected = reading->lines.number + 1;
        const enum line_result result = lines_next(&reading->lines);
        if (reading->lines.number >= expected + (result == LINE_READ))
            note_empty_line(reading, expected);
        if (result == LINE_TOO_LONG && reading->head_length == 0 && takes_long_graph(reading))
            return LINES_ENDED;
        if (result != LINE_READ)
            return result;
        take_line_and_copies(reading);
    }
    return LINES_ENDED;
}

enum cave_status draft_end(struct draft *draft, const struct line_reader *lines,
                           enum line_result result)
{
    if (result == LINES_UNREADABLE || result == LINES_NO_DECODER)
        return result == LINES_UNREADABLE ? CAVE_IO_ERROR : CAVE_NO_DECODER;
    if (result == LINES_ENDED)
        return CAVE_OK;
    draft->is_not_text = result == LINE_NOT_TEXT;
    draft->refusal = (struct line_problem){
        lines_problem(result), {result == LINES_TOO_MANY_BYTES ? 0 : lines->number, NO_TEXT}, 0};
    if (!draft->is_not_text)
        return CAVE_OK;
    draft->refusal.offset = lines->length;
    draft->refusal.line.source = pool_add(&draft->sources, lines->line, (size_t)lines->length);
    return draft->refusal.line.source < 0 ? CAVE_NO_MEMORY : CAVE_OK;
}

/* In a bare map, a fifth number is the start of a name. */
static void split_again_as_bare(struct draft_reader *reading, struct row *row)
{
    const char *line = reading->draft->sources.bytes + row->line.source;
    struct row_fields fields;
    split_line(line, (int)strlen(line), true, &fields);
    if (!fill_row(reading, row, &fields))
        reading->draft->refusal = (struct line_problem){NAME_TOO_LONG, row->line,
                                                        (int)(fields.part[PART_NAME].start - line)};
}

/* Whether most of the rows that have a number are printed as a program's dump is. */
static bool is_a_dump(const struct draft_reader *reading)
{
    const int numbered = reading->draft->row_count - reading->shapes[ROW_UNNUMBERED];
    return reading->dumped_rows > 1 && 2 * reading->dumped_rows > numbered;
}

/* Skips whatever the program printed above and below its dump. */
static void keep_only_the_dump(struct draft_reader *reading)
{
    struct draft *draft = reading->draft;
    const struct progress end = reading->after_dump;
    const struct progress start =
        end.bad_rows < MAX_KEPT_LINES || end.bad_rows == reading->before_dump.bad_rows
            ? reading->before_dump
            : (struct progress){0}; /* the bad rows within it were not all kept */
    const int rows = end.rows - start.rows, bad_rows = end.bad_rows - start.bad_rows;
    draft->skipped_lines += draft->row_count - rows + draft->bad_row_count - bad_rows;
    draft->row_count = rows;
    draft->bad_row_count = bad_rows;
    memmove(draft->rows, draft->rows + start.rows, (size_t)rows * sizeof *draft->rows);
    for (int i = 0; i < min_int(bad_rows, MAX_KEPT_LINES); i++)
        draft->bad_rows[i] = draft->bad_rows[start.bad_rows + i];
    if (draft->count_line.number > draft->rows[rows - 1].line.number)
        draft->count = draft->count_line.number = 0;
    draft->shape = ROW_BARE;
}

static void settle_format(struct draft_reader *reading)
{
    struct draft *draft = reading->draft;
    if (draft->row_count > 0)
        draft->is_other_format =
            !resembles_a_cave(&reading->resemblance, draft->row_count + draft->bad_row_count);
    else
        draft->is_other_format =
            draft->count_line.number ? reading->count_is_buried : reading->titles > 0;
    if (draft->row_count == 0)
        draft->unread_format = unread_format_of(reading->head);
    if (draft->row_count == 0 || draft->count != draft->row_count)
        draft->resembles = format_resembled(reading->head, reading->head_length);
    draft->is_other_format |= draft->resembles != FORMAT_DAT;
    for (enum row_shape shape = ROW_BARE; shape < ROW_SHAPES; shape++)
        if (reading->shapes[shape] > reading->shapes[draft->shape])
            draft->shape = shape;
}

static void finish(struct draft_reader *reading)
{
    struct draft *draft = reading->draft;
    draft->count_line.source =
        add_text(reading, &draft->sources, reading->count_text, (int)strlen(reading->count_text));
    draft->is_dump = is_a_dump(reading);
    if (draft->is_dump)
        keep_only_the_dump(reading);
    else
        settle_format(reading);
    if (draft->shape != ROW_BARE)
        return;
    for (int i = 0; i < draft->row_count; i++)
        if (draft->rows[i].shape == ROW_FIVE_NUMBERS)
            split_again_as_bare(reading, &draft->rows[i]);
}

enum cave_status draft_read(struct draft *draft, FILE *in)
{
    *draft = (struct draft){0};
    struct draft_reader reading = {.draft = draft};
    lines_open(&reading.lines, in);
    const enum cave_status status = draft_end(draft, &reading.lines, take_lines(&reading));
    if (status == CAVE_OK && !draft->refusal.what && !reading.out_of_memory)
        finish(&reading);
    return reading.out_of_memory ? CAVE_NO_MEMORY : status;
}

void draft_free(struct draft *draft)
{
    free(draft->rows);
    pool_free(&draft->names);
    pool_free(&draft->sources);
}
