/* A file's first lines are tried against each format in turn. DOT has a keyword and then a brace.
 * graph6 has its header, or a first line of just the right length. In a sketch, over two thirds of
 * the lines are chains, placings, or pairs whose names recur. "A-B" counts as a pair. */
#include "format/formats.h"

#include <string.h>
#include <strings.h>

#include "base/array.h"
#include "base/table.h"
#include "base/text.h"
#include "format/dash_clues.h"
#include "format/edge_line.h"
#include "format/lines.h"
#include "format/status.h"

enum { SHORTEST_GRAPH = 4 }; /* bytes for four chambers, after sparse6's or digraph6's sign */

const char *const format_names[FORMAT_COUNT] = {"dat", "edges", "dot", "graph6", "json"};

static const struct {
    const char *title, *endings[2];
} formats[FORMAT_COUNT] = {
    {"a caves.dat", {".dat"}}, {"a sketch", {".edges"}}, {"DOT", {".dot", ".gv"}},
    {"graph6", {".g6"}},       {"JSON", {".json"}},
};

const char *format_title(enum format format)
{
    return formats[format].title;
}

enum format format_of_path(const char *path)
{
    const char *ending = strrchr(path, '.');
    for (int format = 0; ending && format < FORMAT_COUNT; format++)
        for (int i = 0; i < 2 && formats[format].endings[i]; i++)
            if (strcasecmp(ending, formats[format].endings[i]) == 0)
                return (enum format)format;
    return FORMAT_DAT;
}

static bool starts_dot(const char *line)
{
    static const char *const keywords[] = {"graph", "digraph", "strict"};
    line = skip_separators(line);
    const size_t length = strcspn(line, " \t{");
    const char *next = line + strlen(line) + 1;
    for (int i = 0; i < COUNT_OF(keywords); i++)
        if (length == strlen(keywords[i]) && strncasecmp(line, keywords[i], length) == 0)
            return strchr(line, '{') || *skip_separators(next) == '{';
    return false;
}

/* How many of the first bytes are those that nauty packs six bits into. */
static int packed_length(const char *text)
{
    int length = 0;
    while (text[length] >= '?' && text[length] <= '~')
        length++;
    return length;
}

const char *unread_format_of(const char *line)
{
    line = skip_separators(line);
    const int length = *line ? packed_length(line + 1) : 0;
    const bool is_packed = length >= SHORTEST_GRAPH && is_blank(line + 1 + length);
    if (starts_with(line, ">>sparse6<<") || (*line == ':' && is_packed))
        return "sparse6";
    return starts_with(line, ">>digraph6<<") || (*line == '&' && is_packed) ? "digraph6" : NULL;
}

/* The first byte of graph6 gives the size, and so the line's length. */
bool is_graph6(const char *line)
{
    if (starts_with(line, GRAPH6_HEADER))
        return true;
    const int length = packed_length(line), size = line[0] - '?';
    return !line[length] && size >= 4 &&
           (line[0] == '~' ? length > 300 : length == 1 + (size * (size - 1) / 2 + 5) / 6);
}

/* A list of people also has two words to a line, but does not name them again and again. */
static bool is_a_sketch(const char *lines, const char *end)
{
    struct table names = {0};
    int count = 0, clear = 0, pairs = 0, mentions = 0;
    for (const char *text = lines; text < end; text += strlen(text) + 1, count++) {
        uint8_t marks[MAX_LINE + 1];
        settle_dashes(&(struct dash_clues){0}, text, marks);
        struct edge_line line = edge_line_open(text, marks);
        const bool is_clear = edge_line_open(text, NULL).kind == EDGE_CHAINS ||
                              (line.kind == EDGE_PLACING && line.contents != UNKNOWN_STATUS);
        const bool is_pair = !is_clear && line.kind <= EDGE_PAIR;
        clear += is_clear;
        pairs += is_pair;
        for (struct edge_name name; is_pair && edge_line_next(&line, &name);)
            mentions += table_add(&names, name.field.text, (size_t)name.field.length) >= 0;
    }
    const bool repeats = pairs >= 3 && 3 * names.count <= 2 * mentions;
    table_free(&names);
    return 3 * (clear + (repeats ? pairs : 0)) > 2 * count;
}

enum format format_resembled(const char *lines, int length)
{
    const char *end = lines + length;
    for (const char *line = lines; line < end; line += strlen(line) + 1)
        if (starts_dot(line))
            return FORMAT_DOT;
    if (length > 0 && is_graph6(lines))
        return FORMAT_GRAPH6;
    return is_a_sketch(lines, end) ? FORMAT_EDGES : FORMAT_DAT;
}
