#include "sketch/titles.h"

#include <string.h>
#include <strings.h>

#include "base/array.h"
#include "format/edge_line.h"

enum { MAX_TITLES = 20, SHORTEST_CLUE = 3 };

static struct edge_line line_at(const struct sketch_lines *reading, int index)
{
    return open_kept_line(reading->sketch, reading->lines[index]);
}

/* The first two names of a line that has so many. */
static void take_pair(struct edge_line line, struct edge_name pair[2])
{
    edge_line_next(&line, &pair[0]);
    edge_line_next(&line, &pair[1]);
}

/* Whether no later line has any of a line's names. */
static bool stands_apart(const struct sketch_lines *reading, int index)
{
    struct table names = {0};
    struct edge_line line = line_at(reading, index);
    struct edge_name name;
    while (edge_line_next(&line, &name))
        reading->sketch->check->out_of_memory |=
            table_add(&names, name.field.text, (size_t)name.field.length) < 0;
    bool is_apart = true;
    while (is_apart && ++index < reading->count)
        for (line = line_at(reading, index); is_apart && edge_line_next(&line, &name);)
            is_apart = table_find(&names, name.field.text, (size_t)name.field.length) < 0;
    table_free(&names);
    return is_apart;
}

static bool is_one_passage_apart(const struct sketch_lines *reading, int index)
{
    struct edge_line line = line_at(reading, index);
    for (struct edge_name name; line.taken <= 2 && edge_line_next(&line, &name);)
        continue;
    return line.kind <= EDGE_PAIR && line.taken == 2 && stands_apart(reading, index);
}

static bool has_within(const char *text, const struct field *name)
{
    for (; name->length >= SHORTEST_CLUE && *text; text++)
        if (strncmp(text, name->text, (size_t)name->length) == 0)
            return true;
    return false;
}

/* How many chambers of later lines this line names, counting no more than two. "Gate/Library" and
 * "Car Park Gate" are passages gone wrong, but "The Library Cave" may be a title. */
static int count_chambers_in(const struct sketch_lines *reading, int index)
{
    const char *text = kept_text(reading->sketch, reading->lines[index]);
    struct field first = {0};
    for (int later = index + 1; later < min_int(reading->count, 100 * MAX_TITLES); later++) {
        struct edge_line line = line_at(reading, later);
        for (struct edge_name name; line.kind <= EDGE_PLACING && edge_line_next(&line, &name);) {
            if (!has_within(text, &name.field))
                continue;
            if (first.text && !are_equal(&first, &name.field))
                return 2;
            first = name.field;
        }
    }
    return first.text != NULL;
}

static bool is_meant_as_a_passage(const struct sketch_lines *reading, int index)
{
    const char *text = kept_text(reading->sketch, reading->lines[index]);
    return strstr(text, "->") || strstr(text, " {}") || count_chambers_in(reading, index) > 1;
}

static bool is_column_title(const struct field *field)
{
    static const char *const titles[] = {"from",  "to",    "source", "target",
                                         "node1", "node2", "v1",     "v2"};
    for (int i = 0; i < COUNT_OF(titles); i++)
        if ((size_t)field->length == strlen(titles[i]) &&
            strncasecmp(field->text, titles[i], strlen(titles[i])) == 0)
            return true;
    return false;
}

static bool is_header(const struct edge_name pair[2])
{
    return is_column_title(&pair[0].field) && is_column_title(&pair[1].field);
}

static bool is_numeric(const struct edge_name *name)
{
    return strspn(name->field.text, "0123456789") >= (size_t)name->field.length;
}

/* Whether a line would have no dash if all its dashes were parts of words. */
static bool is_hyphenated(const struct sketch_lines *reading, int index)
{
    const struct edge_line line = line_at(reading, index);
    return (edge_line_find(&line, DASH_SETTLED) || edge_line_find(&line, DASH_DOUBTFUL)) &&
           !edge_line_find(&line, DASH_PLAIN) &&
           edge_line_open(line.text, NULL).kind != EDGE_CHAINS;
}

/* Whether a line reads as a phrase, as "My hand-drawn cave" does and "Gate-car park" does not. */
static bool is_in_words(const struct sketch_lines *reading, int index)
{
    const struct edge_line line = line_at(reading, index);
    struct edge_name pair[2];
    take_pair(line, pair);
    return edge_line_find(&line, DASH_DOUBTFUL) && strchr(line.next, ' ') &&
           memchr(pair[0].field.text, ' ', (size_t)pair[0].field.length) &&
           !start_alike(pair[0].field.text, pair[1].field.text);
}

/* "Half-Moon Caves" is no title if it has a chamber, or starts a list of such passages. */
static bool is_hyphenated_title(const struct sketch_lines *reading, int index)
{
    struct edge_name pair[2];
    take_pair(line_at(reading, index), pair);
    return index + 1 < reading->count && !(is_numeric(&pair[0]) && is_numeric(&pair[1])) &&
           stands_apart(reading, index) &&
           !(is_hyphenated(reading, index + 1) && stands_apart(reading, index + 1) &&
             !is_in_words(reading, index) && !is_in_words(reading, index + 1));
}

/* Two words could be a passage, unless what follows is written in another way. */
static bool is_title(const struct sketch_lines *reading, int index)
{
    const struct edge_line line = line_at(reading, index);
    const bool has_open_quote = *line.next == '"' && !closing_quote(line.next);
    if (is_hyphenated(reading, index))
        return is_hyphenated_title(reading, index);
    if (line.kind != EDGE_PAIR)
        return line.kind == EDGE_PROSE && !has_open_quote && !is_meant_as_a_passage(reading, index);
    struct edge_name pair[2], next_pair[2];
    take_pair(line, pair);
    if (has_open_quote || (is_numeric(&pair[0]) && is_numeric(&pair[1])) ||
        !stands_apart(reading, index))
        return false;
    if (is_header(pair) || index + 1 == reading->count)
        return is_header(pair);
    const struct edge_line next = line_at(reading, index + 1);
    if (next.kind != EDGE_PAIR || next.by_words != line.by_words)
        return true;
    take_pair(next, next_pair);
    return is_header(next_pair) || (is_numeric(&next_pair[0]) && is_numeric(&next_pair[1]));
}

static void ask_about_first_passage(const struct sketch_lines *reading, int index)
{
    struct check *check = reading->sketch->check;
    struct edge_name pair[2];
    if (index + 2 >= reading->count || !is_one_passage_apart(reading, index) ||
        is_one_passage_apart(reading, index + 1))
        return;
    take_pair(line_at(reading, index), pair);
    if (is_numeric(&pair[0]))
        return;
    find_in_line(check, CAVE_CODE_DOUBTFUL_NAME, NO_REPAIR, reading->lines[index], 0);
    say(check, MESSAGE,
        "is this a title? It was read as a passage, but no other line has its names");
    say(check, HINT, "start a title or a header with #");
}

static bool is_any_hyphenated(const struct sketch_lines *reading, int first)
{
    while (first < reading->count && !is_hyphenated(reading, first))
        first++;
    return first < reading->count;
}

/* Notes a title that may have been meant otherwise. Line `first` is the first that is no title. */
static void doubt_title(const struct sketch_lines *reading, int index, int first)
{
    const bool has_hyphen = is_hyphenated(reading, index);
    if (has_hyphen && (!is_in_words(reading, index) || is_any_hyphenated(reading, first)))
        reading->sketch->dashed_title = reading->lines[index];
    else if (has_hyphen ||
             (line_at(reading, index).kind == EDGE_PROSE && count_chambers_in(reading, index) > 0))
        reading->sketch->doubted_title = reading->lines[index];
}

static bool has_passages(const struct sketch_lines *reading, int first)
{
    while (first < reading->count && line_at(reading, first).kind == EDGE_PLACING)
        first++;
    return first < reading->count;
}

int skip_titles(const struct sketch_lines *reading)
{
    int first = 0;
    while (first < min_int(reading->count, MAX_TITLES) && is_title(reading, first))
        first++;
    for (int i = 0; i < first; i++)
        doubt_title(reading, i, first);
    if (reading->sketch->doubted_title.number && !has_passages(reading, first)) {
        reading->sketch->doubted_title.number = reading->sketch->dashed_title.number = 0;
        return 0; /* so they are the passages, written in some way that is not understood */
    }
    reading->sketch->check->draft.skipped_lines += first;
    ask_about_first_passage(reading, first);
    return first;
}
