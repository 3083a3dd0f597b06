#include "format/edge_line.h"

#include <string.h>
#include <strings.h>

#include "format/status.h"

static bool is_marked(const struct edge_line *line, const char *text)
{
    return line->marks && line->marks[text - line->text] >= DASH_DOUBTFUL;
}

/* What follows a dash at `text` that parts two names, or NULL. */
static const char *after_dash(const struct edge_line *line, const char *text)
{
    return is_marked(line, text) ? text + dash_length(text) : after_spaced_dash(text);
}

/* Whether a name may end at `text`. If not, *onward is the next place where it could. */
static bool ends_name(const struct edge_line *line, const char *text, const char **onward)
{
    const char *next = skip_spaces(text);
    *onward = next > text || !*text ? next : skip_letters(text + 1);
    return next >= line->end || *next == ',' || *next == ';' || is_marked(line, next) ||
           (next > text && (line->by_words || after_spaced_dash(next) ||
                            memchr(text, '\t', (size_t)(next - text))));
}

static struct field scan_name(const struct edge_line *line, const char *start)
{
    const char *close = closing_quote(start), *end = start, *onward;
    if (close && close < line->end && ends_name(line, close + 1, &onward))
        return (struct field){start + 1, (int)(close - start) - 1, start, close + 1, 0};
    while (!ends_name(line, end, &onward))
        end = onward;
    return (struct field){start, (int)(end - start), start, end, 0};
}

/* The contents that a placing's key spells, or UNKNOWN_STATUS. */
static int placed_contents(const struct field *key)
{
    const bool is_plural = key->length == 5 && strncasecmp(key->text, "wumpi", 5) == 0;
    return is_plural ? CAVE_WUMPUS : status_parse(key->text, key->length);
}

/* Whether `name` starts a further placing, as "pits:" does in "bats: Roof, pits: Well". If so, the
 * line takes the new contents and goes on from the colon. */
static bool starts_placing(struct edge_line *line, const struct field *name)
{
    const char *colon = line->kind != EDGE_PLACING || is_quoted(name)
                            ? NULL
                            : memchr(name->text, ':', (size_t)name->length);
    if (!colon)
        return false;
    const struct field key = rest_of_line(name->text, colon);
    if (placed_contents(&key) == UNKNOWN_STATUS)
        return false;
    line->contents = placed_contents(&key);
    line->next = colon + 1;
    return true;
}

/* A dash with no name after it comes out as an empty name. An empty cell is passed over. */
bool edge_line_next(struct edge_line *line, struct edge_name *name)
{
    do {
        const char *start = skip_spaces(line->next), *beyond = after_dash(line, start);
        if (!beyond)
            beyond = after_dash(line, start = skip_separators(start));
        if (start >= line->end)
            return false;
        *name = (struct edge_name){scan_name(line, beyond ? skip_spaces(beyond) : start), beyond};
        if (beyond && name->field.length == 0)
            name->field.start = start;
        line->next = name->field.end;
    } while ((name->field.length == 0 && !name->is_joined) || starts_placing(line, &name->field));
    name->is_joined |= line->kind == EDGE_PAIR && line->taken > 0;
    line->taken++;
    return true;
}

struct token_counts {
    int names, dashes;
    struct field loose, lone; /* the first of each fault; `start` is NULL if there is none */
};

static struct token_counts count_tokens(struct edge_line line)
{
    struct token_counts tally = {0};
    struct edge_name name, last = {.is_joined = true};
    for (; edge_line_next(&line, &name); last = name, tally.names++) {
        tally.dashes += name.is_joined;
        if (name.is_joined && (tally.names == 0 || name.field.length == 0) && !tally.loose.start)
            tally.loose = name.field;
        if (!name.is_joined && !last.is_joined && !tally.lone.start)
            tally.lone = last.field;
    }
    if (!last.is_joined && !tally.lone.start)
        tally.lone = last.field;
    return tally;
}

/* Whether the line starts with a placing's key; if so, moves past the colon. A name may have a
 * colon too, so the key must be a status or, in a line with no dash, one word or a misspelt
 * status. */
static bool open_placing(struct edge_line *line, const char *start, bool has_dash)
{
    const bool is_quoted = *start == '"';
    const char *colon = strchr(start, ':');
    if (!colon || (is_quoted && (colon[1] != '"' || has_dash)))
        return false;
    const struct field key = rest_of_line(start + is_quoted, colon);
    const bool is_one_word = strcspn(key.text, " \t,;") >= (size_t)key.length &&
                             (!colon[1] || skip_separators(colon + 1) > colon + 1);
    if (placed_contents(&key) == UNKNOWN_STATUS &&
        (has_dash || (!is_one_word && status_guess(key.text, key.length) == UNKNOWN_STATUS)))
        return false;
    line->key = key;
    line->next = colon + 1 + is_quoted;
    return true;
}

/* networkx ends a pair with the passage's attributes, in braces. */
static void drop_attributes(struct edge_line *line)
{
    const char *brace = strchr(line->next, '{');
    const struct field rest = rest_of_line(brace ? brace : line->end, line->end);
    if (rest.length > 0 && brace > line->next && skip_separators(brace - 1) == brace &&
        rest.end[-1] == '}')
        line->end = brace;
}

static enum edge_line_kind pair_or_prose(struct edge_line *line)
{
    drop_attributes(line);
    line->by_words = count_tokens(*line).names == 1;
    line->key = (struct field){.start = line->next};
    return count_tokens(*line).names == 2 ? EDGE_PAIR : EDGE_PROSE;
}

struct edge_line edge_line_open(const char *text, const uint8_t *marks)
{
    struct edge_line line = {
        .text = text, .next = skip_separators(text), .end = text + strlen(text)};
    struct token_counts tally = count_tokens(line);
    if (open_placing(&line, line.next, tally.dashes > 0) && count_tokens(line).dashes == 0) {
        line.kind = EDGE_PLACING;
        line.contents = placed_contents(&line.key);
        return line;
    }
    line.marks = marks;
    tally = marks ? count_tokens(line) : tally;
    if (line.key.start || tally.loose.start) {
        line.kind = EDGE_LOOSE_DASH;
        line.key = line.key.start ? line.key : tally.loose;
    } else if (tally.dashes > 0) {
        line.kind = tally.lone.start ? EDGE_LONE_NAME : EDGE_CHAINS;
        line.key = tally.lone;
    } else {
        line.kind = pair_or_prose(&line);
    }
    return line;
}

const char *edge_line_find(const struct edge_line *line, enum dash_mark mark)
{
    const uint8_t *found =
        line->marks ? memchr(line->marks, (int)mark, (size_t)(line->end - line->text)) : NULL;
    return found ? line->text + (found - line->marks) : NULL;
}
