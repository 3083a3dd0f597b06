/* How many chambers a file has, and whether they are numbered from 0 or 1.
 *
 * The count at the top is only one witness. If it is not the number of rows, a few sizes are tried:
 * the count, the highest row number, the number of rows, and one more than each of those two. The
 * size that would lead to the fewest findings wins. For any size, the first number is whichever
 * leaves fewer numbers out of range. */
#include "base/array.h"
#include "base/text.h"
#include "check/findings.h"

/* A count may exceed the rows by this factor and still be believed, so that memory follows what
 * was read. */
enum { CREDIBLE_FACTOR = 4, CREDIBLE_MARGIN = 64 };

struct numbering {
    int size, first;
    int faults; /* how many findings it would lead to, roughly */
};

static struct numbering try_numbering(const struct draft *draft, int size, int first)
{
    int placed = 0, strays = 0;
    for (const struct row *row = draft->rows; row < draft->rows + draft->row_count; row++) {
        placed += row->number >= first && row->number < first + size;
        for (int passage = 0; passage < CAVE_PASSAGES; passage++) {
            const int number = row->passages[passage];
            strays += (number >= 0 && number < first) || number >= first + size;
        }
    }
    const int missing = max_int(0, size - placed - draft->bad_row_count);
    const int unplaced = draft->row_count - placed;
    return (struct numbering){size, first,
                              strays + unplaced + max_int(0, missing - unplaced) +
                                  (size != draft->count) + size % 2};
}

/* Returns 1 if numbering from 1 leaves fewer numbers out of range, and otherwise 0. It does so if
 * the file has the number `size` more often than it has 0. */
static int first_number(const struct draft *draft, int size)
{
    int lead = 0;
    for (const struct row *row = draft->rows; row < draft->rows + draft->row_count; row++)
        lead += (row->number == size) + count_leads_to(row->passages, CAVE_PASSAGES, size) -
                (row->number == 0) - count_leads_to(row->passages, CAVE_PASSAGES, 0);
    return lead > 0;
}

static struct numbering choose_numbering(const struct draft *draft)
{
    const int rows = draft->row_count;
    if (draft->count == rows)
        return (struct numbering){rows, first_number(draft, rows), 0};
    int top = 0;
    for (int i = 0; i < rows; i++)
        top = max_int(top, draft->rows[i].number);
    const int sizes[] = {draft->count, top + 1, top, rows, rows + 1};
    const int credible = min_int(CREDIBLE_FACTOR * rows + CREDIBLE_MARGIN, CAVE_MAX_CHAMBERS);
    struct numbering best = {0};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        if (sizes[i] < 1 || sizes[i] > credible)
            continue;
        const struct numbering next = try_numbering(draft, sizes[i], first_number(draft, sizes[i]));
        if (best.size == 0 || next.faults < best.faults)
            best = next;
    }
    return best;
}

static void find_in_count(struct check *check, enum cave_code code, enum certainty certainty)
{
    const struct kept_line line = check->draft.count_line;
    if (line.number) {
        const char *text = check->draft.sources.bytes + line.source;
        find_in_line(check, code, certainty, line, (int)(next_field(text).start - text));
    } else {
        find_in_file(check, code, certainty);
    }
}

static void report_resemblance(struct check *check, enum format format)
{
    static const enum cure cures[READ_FORMATS] = {[FORMAT_EDGES] = CURE_READ_AS_EDGES,
                                                  [FORMAT_DOT] = CURE_READ_AS_DOT,
                                                  [FORMAT_GRAPH6] = CURE_READ_AS_GRAPH6};
    find_in_file(check, CAVE_CODE_NO_COUNT, NO_REPAIR);
    say(check, MESSAGE, "this file is in some other format: it looks like %s%s",
        format_title(format), format == FORMAT_EDGES ? ", or a list of edges" : "");
    say(check, HINT, "%s", cure(check, cures[format]));
}

void report_unread_format(struct check *check, enum cave_code code)
{
    const char *format = check->draft.unread_format;
    find_in_file(check, code, NO_REPAIR);
    say(check, MESSAGE, "this file is in nauty's %s, and of its formats only graph6 is read",
        format);
    say(check, HINT, "convert it with '%s >cave.g6'",
        strcmp(format, "sparse6") == 0 ? "nauty-copyg -g FILE"
                                       : "nauty-underlyingg FILE | nauty-copyg -g");
}

static void report_no_rows(struct check *check)
{
    const struct draft *draft = &check->draft;
    check->options.allowed = 0; /* with no rows, no fault leaves anything to play */
    check->options.flags &= ~(unsigned)READ_UNFINISHED;
    if (draft->unread_format) {
        report_unread_format(check, CAVE_CODE_NO_COUNT);
        return;
    }
    if (draft->resembles != FORMAT_DAT) {
        report_resemblance(check, draft->resembles);
        return;
    }
    if (draft->is_other_format) {
        find_in_file(check, CAVE_CODE_NO_COUNT, NO_REPAIR);
        say(check, MESSAGE,
            "this file is in some other format: few or none of its lines could be a chamber's row");
    } else if (!draft->count_line.number) {
        find_in_file(check, CAVE_CODE_NO_COUNT, NO_REPAIR);
        say(check, MESSAGE,
            draft->skipped_lines
                ? "no line holds the number of chambers, and none is a chamber's row"
                : "the file is empty");
    } else {
        find_in_count(check, draft->count ? CAVE_CODE_WRONG_COUNT : CAVE_CODE_ODD_COUNT, NO_REPAIR);
        say(check, MESSAGE, "the count is %d, and no line is a chamber's row", draft->count);
    }
    say(check, HINT,
        "write the number of chambers, then a row for each such as '0 hunter 1 2 3 Entry Hall', "
        "with spaces, tabs, commas or semicolons between the fields");
}

void check_size(struct check *check, int size)
{
    if (size % 2 == 0 && size >= 4)
        return;
    find_in_count(check, CAVE_CODE_ODD_COUNT, NO_REPAIR);
    say(check, MESSAGE, "no cave of %d %s has three two-way passages everywhere", size,
        plural(size, "chamber", "chambers"));
    say(check, HINT, "a cave needs an even number of chambers, and at least 4");
}

static void report_count(struct check *check, int size)
{
    const struct draft *draft = &check->draft;
    if (!draft->count_line.number) {
        find_in_file(check, CAVE_CODE_NO_COUNT, CERTAIN_REPAIR);
        say(check, MESSAGE, "no line holds the number of chambers");
        say(check, HINT, "put %d alone on a line above the rows", size);
        say(check, REPAIR, "added the count, %d", size);
    } else if (draft->count != size) {
        find_in_count(check, CAVE_CODE_WRONG_COUNT, CERTAIN_REPAIR);
        say(check, MESSAGE, "the count is %d, but the rows describe %d %s", draft->count, size,
            plural(size, "chamber", "chambers"));
        say(check, HINT, "did you mean %d?", size);
        say(check, REPAIR, "changed the count from %d to %d", draft->count, size);
    }
    check_size(check, size);
}

/* The passages that would be answered if the rows were in order and numbered from `first`. */
static int count_answers(const struct draft *draft, int first)
{
    int answers = 0;
    for (int i = 0; i < draft->row_count; i++)
        for (const int *far = draft->rows[i].passages;
             far < draft->rows[i].passages + CAVE_PASSAGES; far++)
            answers += *far >= first && *far < first + draft->row_count &&
                       count_leads_to(draft->rows[*far - first].passages, CAVE_PASSAGES, i + first);
    return answers;
}

/* Reports rows numbered from 1 with passages from 0, as a spreadsheet invites, or the other way
 * round. Returns whether it did. */
static bool has_two_numberings(struct check *check, struct numbering numbering)
{
    const struct draft *draft = &check->draft;
    const int first = draft->rows[0].number;
    if (first != !numbering.first)
        return false;
    for (int i = 0; i < draft->row_count; i++)
        if (draft->rows[i].number != first + i)
            return false;
    if (count_answers(draft, numbering.first) <= count_answers(draft, first))
        return false;
    find_in_row(check, CAVE_CODE_BAD_NUMBER, NO_REPAIR, draft->rows, PART_NUMBER);
    say(check, MESSAGE, "the rows are numbered from %d, but the passages count from %d", first,
        numbering.first);
    say(check, HINT, "number the rows from %d", numbering.first);
    return true;
}

/* Whether the file is some other table, such as one of marks. That too has numbered rows of
 * numbers, but no status is among them, and they neither answer each other nor stay in range. */
static bool is_just_a_table(const struct draft *draft)
{
    const int rows = draft->row_count, top = max_int(draft->count, rows + draft->bad_row_count);
    int in_range = 0;
    for (const struct row *row = draft->rows; row < draft->rows + rows; row++) {
        if (row->shape != ROW_BARE && !(row->flags & ROW_BAD_STATUS))
            return false;
        const int *far = row->passages;
        in_range += row->shape == ROW_BARE && (far[0] | far[1] | far[2]) >= 0 &&
                    max_int(far[0], max_int(far[1], far[2])) <= top;
    }
    return 2 * max_int(in_range, count_answers(draft, draft->rows[0].number == 1)) < rows;
}

/* Reports a file that gives each chamber a row and then some text. Returns whether it did. */
static bool has_records_of_several_lines(struct check *check)
{
    const struct draft *draft = &check->draft;
    const int described = min_int(draft->rows_above_prose, draft->bad_row_count);
    if (described < 3 || 2 * described <= draft->row_count)
        return false;
    find_in_line(check, CAVE_CODE_BAD_ROW, NO_REPAIR, draft->bad_rows[0], 0);
    say(check, MESSAGE,
        "%s have a description or other text below them, but a chamber takes only one line",
        described < draft->row_count ? "most rows" : "all the rows");
    say(check, HINT, "move each text to the end of its row, as the name, or start it with #");
    return true;
}

/* Whether every name is unquoted ASCII, as in most files, so that names can be compared by their
 * bytes. A quoted name may not print as typed, since only quotes keep outer spaces. */
static bool names_print_as_typed(const struct draft *draft)
{
    for (int i = 0; i < draft->row_count; i++)
        if (draft->rows[i].flags & ROW_QUOTED_NAME)
            return false;
    return text_ascii_prefix(draft->names.bytes, (size_t)draft->names.used) ==
           (size_t)draft->names.used;
}

void check_count(struct check *check)
{
    struct draft *draft = &check->draft;
    draft->is_other_format |=
        draft->row_count > 0 && draft->count != draft->row_count && is_just_a_table(draft);
    draft->is_other_format |= draft->is_dump && check->options.flags & READ_NO_DUMP;
    if (draft->row_count == 0 || draft->is_other_format) {
        report_no_rows(check);
        return;
    }
    const struct numbering numbering = choose_numbering(draft);
    if (has_records_of_several_lines(check) || has_two_numberings(check, numbering))
        return;
    report_count(check, numbering.size);
    check->cave = model_new(numbering.size, numbering.first);
    check->row_of = array_new(numbering.size, sizeof *check->row_of);
    check->out_of_memory |= !check->cave || !check->row_of;
    if (check->out_of_memory)
        return;
    check->cave->appearance = names_print_as_typed(draft) ? NULL : check->appearance;
    check->cave->names = draft->names;
    draft->names = (struct pool){0};
}
