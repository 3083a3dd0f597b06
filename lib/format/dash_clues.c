#include "format/dash_clues.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "format/edge_line.h"
#include "format/lines.h"

/* A name's weight. One that could be read in another way needs two mentions to be believed. */
enum { MENTIONED = 1, RECURS, CERTAIN };

enum { MAX_DASHES_IN_NAME = 4 }; /* of one that is looked for, which keeps the time linear */

struct name_clue {
    uint8_t weight;
    uint8_t pair_weight; /* which also counts the pairs that may really be chains */
};

/* A line whose marks are being settled. Its pieces are given as fields. */
struct settling {
    const struct dash_clues *clues;
    const char *text;
    uint8_t *marks;
};

static struct name_clue clue_for(const struct settling *job, struct field name)
{
    const int found = table_find(&job->clues->names, name.text, (size_t)name.length);
    return found < 0 ? (struct name_clue){0} : job->clues->of_name[found];
}

static int weight_of(const struct settling *job, struct field name)
{
    return clue_for(job, name).weight;
}

/* The first dash in `name` from `start` on whose mark is at least `least`, or else its end. */
static const char *next_dash(const struct settling *job, struct field name, const char *start,
                             enum dash_mark least)
{
    while (start < name.end && (is_quoted(&name) || job->marks[start - job->text] < least))
        start++;
    return start < name.end ? start : name.end;
}

static bool has_dash(const struct settling *job, struct field name, enum dash_mark least)
{
    return next_dash(job, name, name.start, least) < name.end;
}

/* Where the piece of `name` after the dash at `end` starts; NULL if `end` is the name's own. */
static const char *beyond(struct field name, const char *end)
{
    return end < name.end ? skip_spaces(end + dash_length(end)) : NULL;
}

static bool has_certain_piece(const struct settling *job, struct field name)
{
    for (const char *start = name.start, *end; start; start = beyond(name, end)) {
        end = next_dash(job, name, start, DASH_HYPHEN);
        if (weight_of(job, rest_of_line(start, end)) == CERTAIN)
            return true;
    }
    return false;
}

/* The piece of `name` from `start` to a dash, or to a later one if that makes a known name. */
static struct field piece_at(const struct settling *job, struct field name, const char *start,
                             enum dash_mark least)
{
    const char *end = next_dash(job, name, start, least), *further = end;
    for (int i = 0; i < MAX_DASHES_IN_NAME && further < name.end; i++) {
        further = next_dash(job, name, further + 1, least);
        end = weight_of(job, rest_of_line(start, further)) ? further : end;
    }
    struct field piece = rest_of_line(start, end);
    piece.end = end;
    return piece;
}

static bool is_one_word(struct field name)
{
    return !memchr(name.text, ' ', (size_t)name.length);
}

/* Whether a dash can only be a passage. Without a clue, that is not so in "Half-Moon Bay-Mill",
 * nor in "see the hand-drawn map". */
static bool parts_names(const struct settling *job, struct field left, struct field right,
                        bool is_likely)
{
    return weight_of(job, left) == CERTAIN || weight_of(job, right) == CERTAIN ||
           (start_alike(left.text, right.text) &&
            (is_likely || (is_one_word(left) && is_one_word(right))));
}

/* Makes a chain of a name that is joined to nothing, at its long dashes or else at its hyphens.
 * Returns whether that left no doubt. */
static bool split_name(const struct settling *job, struct field name)
{
    const enum dash_mark least = has_dash(job, name, DASH_LONG) ? DASH_LONG : DASH_HYPHEN;
    struct field left = piece_at(job, name, name.start, least);
    bool is_sure = left.end < name.end;
    if (!is_sure) /* other lines have the whole as a name */
        job->marks[next_dash(job, name, name.start, least) - job->text] = DASH_DOUBTFUL;
    for (const char *start; (start = beyond(name, left.end)) != NULL;) {
        const struct field right = piece_at(job, name, start, least);
        const bool is_only_dash = left.start == name.start && right.end == name.end;
        const bool is_likely = least == DASH_LONG || (is_only_dash && !is_small(*left.text));
        const bool is_first_doubt = is_sure && !parts_names(job, left, right, is_likely);
        job->marks[left.end - job->text] = is_first_doubt ? DASH_DOUBTFUL : DASH_SETTLED;
        is_sure &= !is_first_doubt;
        left = right;
    }
    return is_sure;
}

/* Whether `name` is `other` with one word added by a dash, as "Sub-Cellar" is beside "Cellar". */
static bool extends(const struct settling *job, struct field name, struct field other)
{
    const char *dash = next_dash(job, name, name.start, DASH_HYPHEN);
    const struct field head = rest_of_line(name.start, dash),
                       tail = rest_of_line(beyond(name, dash), name.end);
    return are_equal(&head, &other) || are_equal(&tail, &other);
}

/* A name that is joined already keeps its dashes, unless they may be passages too. */
static void doubt_name(const struct settling *job, struct field name, struct field before,
                       struct field after)
{
    const enum dash_mark least = has_dash(job, name, DASH_LONG) ? DASH_LONG : DASH_HYPHEN;
    if (!has_dash(job, name, least) || weight_of(job, name) >= RECURS ||
        (least == DASH_HYPHEN && !has_certain_piece(job, name)) || extends(job, name, before) ||
        extends(job, name, after))
        return;
    for (const char *at = name.start; (at = next_dash(job, name, at, least)) < name.end; at++)
        job->marks[at - job->text] = DASH_DOUBTFUL;
}

/* The line with only commas and dashes parting its names, whatever kind it would have. */
static struct edge_line as_chains(const struct settling *job)
{
    struct edge_line line = edge_line_open(job->text, job->marks);
    line.kind = EDGE_CHAINS;
    line.by_words = false;
    return line;
}

/* Splits the names that are joined to nothing. Returns whether that left no doubt. */
static bool split_lone_names(const struct settling *job)
{
    bool is_sure = true;
    struct edge_line line = as_chains(job);
    struct edge_name name = {absent_field(job->text), true}, next = name;
    for (bool has_next = true; has_next; name = next) {
        has_next = edge_line_next(&line, &next);
        if (!name.is_joined && !(has_next && next.is_joined) &&
            has_dash(job, name.field, DASH_HYPHEN))
            is_sure &= split_name(job, name.field);
    }
    return is_sure;
}

static void doubt_joined_names(const struct settling *job)
{
    const struct field none = absent_field(job->text);
    struct edge_line line = edge_line_open(job->text, job->marks);
    struct field before = none, name = none;
    for (struct edge_name next; edge_line_next(&line, &next); name = next.field) {
        doubt_name(job, name, before, next.is_joined ? next.field : none);
        before = next.is_joined ? name : none;
    }
    doubt_name(job, name, before, none);
}

/* Whether a pair could be chains, as "Car Park-Gate" and "A-B, A-C" could. */
static bool may_be_chains(const struct settling *job, struct edge_line line, struct field pair[2])
{
    struct edge_name name;
    for (int i = 0; i < 2 && edge_line_next(&line, &name); i++)
        pair[i] = name.field;
    const int dashed = has_dash(job, pair[0], DASH_HYPHEN) + has_dash(job, pair[1], DASH_HYPHEN);
    return !*line.end && dashed >= (line.by_words ? 1 : 2);
}

/* Whether the line has a certain name when it is read as chains. */
static bool has_certain_end(const struct settling *job)
{
    struct edge_line line = as_chains(job);
    for (struct edge_name name; edge_line_next(&line, &name);)
        for (const char *start = name.field.start; start;) {
            const struct field piece = piece_at(job, name.field, start, DASH_HYPHEN);
            if (weight_of(job, piece) == CERTAIN)
                return true;
            start = beyond(name.field, piece.end);
        }
    return false;
}

static bool is_certain_with_dash(const struct settling *job, struct field name)
{
    return has_dash(job, name, DASH_HYPHEN) && weight_of(job, name) == CERTAIN;
}

/* Whether other lines have a pair's names, as they would if it is a pair. */
static bool is_borne_out(const struct settling *job, const struct field pair[2], bool has_end)
{
    const int first = clue_for(job, pair[0]).pair_weight,
              second = clue_for(job, pair[1]).pair_weight;
    const bool both_have_dashes =
        has_dash(job, pair[0], DASH_HYPHEN) && has_dash(job, pair[1], DASH_HYPHEN);
    return min_int(first, second) >= RECURS ||
           (!has_end && max_int(first, second) >= (both_have_dashes ? RECURS : CERTAIN));
}

/* Chooses between a pair and chains, by the names and by how the other lines are written. */
static void settle_pair(const struct settling *job, const struct field pair[2], size_t length)
{
    const int lead = job->clues->chains - job->clues->pairs;
    const bool has_end = has_certain_end(job);
    if (is_certain_with_dash(job, pair[0]) || is_certain_with_dash(job, pair[1]) ||
        (lead <= 0 && is_borne_out(job, pair, has_end)))
        return;
    if (!split_lone_names(job) || lead > 0 || (lead == 0 && has_end))
        return;
    for (size_t i = 0; i < length; i++)
        if (job->marks[i] == DASH_SETTLED)
            job->marks[i] = DASH_DOUBTFUL;
}

void settle_dashes(const struct dash_clues *clues, const char *text, uint8_t *marks)
{
    const struct settling job = {clues, text, marks};
    const size_t length = strlen(text);
    if (!mark_dashes(text, memset(marks, NO_DASH, length + 1)))
        return;
    const struct edge_line line = edge_line_open(text, marks);
    struct field pair[2] = {0};
    if (line.kind == EDGE_PLACING)
        return;
    if (line.kind == EDGE_PAIR && may_be_chains(&job, line, pair))
        settle_pair(&job, pair, length);
    else if (line.kind == EDGE_PAIR ? !line.by_words : split_lone_names(&job))
        doubt_joined_names(&job);
}

static uint8_t heavier(int weight, bool is_certain)
{
    return (uint8_t)(is_certain ? CERTAIN : max_int(weight, min_int(weight + 1, RECURS)));
}

static void weigh(struct dash_clues *clues, struct field name, bool is_certain, bool is_either)
{
    const int known = clues->names.count;
    struct name_clue *all = array_grow(clues->of_name, &clues->capacity, known + 1, sizeof *all);
    const int found = all ? table_add(&clues->names, name.text, (size_t)name.length) : -1;
    clues->of_name = all ? all : clues->of_name;
    clues->out_of_memory |= found < 0;
    if (found < 0)
        return;
    const struct name_clue old = found < known ? all[found] : (struct name_clue){0};
    all[found].weight = is_either && !is_certain ? old.weight : heavier(old.weight, is_certain);
    all[found].pair_weight = heavier(old.pair_weight, is_certain);
}

void gather_clues(struct dash_clues *clues, const char *text)
{
    static const struct dash_clues no_clues;
    uint8_t marks[MAX_LINE + 1];
    const struct settling job = {&no_clues, text, marks};
    const bool has_marks = mark_dashes(text, memset(marks, NO_DASH, strlen(text) + 1));
    struct edge_line line = edge_line_open(text, marks);
    struct field pair[2] = {0};
    const bool is_either = line.kind == EDGE_PAIR && may_be_chains(&job, line, pair);
    if (has_marks && line.kind > EDGE_PLACING && split_lone_names(&job))
        line = edge_line_open(text, marks);
    clues->chains += line.kind == EDGE_CHAINS;
    clues->pairs += line.kind == EDGE_PAIR && !is_either;
    for (struct edge_name name; line.kind <= EDGE_PLACING && edge_line_next(&line, &name);)
        weigh(clues, name.field,
              line.kind == EDGE_PLACING || is_quoted(&name.field) ||
                  (!is_either && !has_dash(&job, name.field, DASH_HYPHEN)),
              is_either);
}

void dash_clues_free(struct dash_clues *clues)
{
    table_free(&clues->names);
    free(clues->of_name);
}
