/* libcgraph parses the file. It is fed a line at a time, and watched as it makes nodes and edges,
 * since it keeps no line numbers and has no limits. */
#include "common/files/dot_file.h"

#include <setjmp.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* Newer versions have a macro of this name, which they undefine. */
#pragma push_macro("PRINTF_LIKE")
#include <cgraph.h>
#pragma pop_macro("PRINTF_LIKE")

#include "base/array.h"
#include "common/cli/cli.h"
#include "common/files/guard.h"
#include "format/status.h"

/* A few words such as {a b c} -- {d e f} make many edges, so the number of nodes limits the number
 * of edges. */
enum { EDGES_PER_NODE = 2 * CAVE_PASSAGES, SPARE_EDGES = 1000 };

/* The parser has often looked ahead into the next line by the time that it makes an object. */
struct recent_lines {
    struct kept_line earlier, later;
};

struct object {
    void *handle;
    struct recent_lines lines;
};

/* libcgraph's hooks carry no context. */
static struct parsing {
    struct sketch *sketch;
    struct line_reader reader;
    enum line_result result;
    const char *unfed; /* the rest of the line, or NULL */
    struct recent_lines lines;
    struct kept_line doubted; /* where the parser first complained */
    struct object *objects;
    int count, capacity, nodes;
    jmp_buf escape;
} parsing;

static bool next_line(void)
{
    const struct line_reader *reader = &parsing.reader;
    if (parsing.result != LINE_READ || !sketch_goes_on(parsing.sketch) ||
        (parsing.result = sketch_next_line(parsing.sketch, &parsing.reader)) != LINE_READ)
        return false;
    if (*skip_separators(reader->line))
        parsing.lines =
            (struct recent_lines){parsing.lines.later, sketch_keep(parsing.sketch, reader->number,
                                                                   reader->line, reader->length)};
    parsing.unfed = reader->line;
    return true;
}

/* Newer parsers drop what they were fed beyond a graph's end, which would hide a second graph. So
 * a brace goes alone, and so does the byte after it, which they look ahead to. */
static int feed(void *channel, char *buffer, int room)
{
    const struct line_reader *reader = channel;
    if (!parsing.unfed && !next_line())
        return 0;
    const char *piece = parsing.unfed;
    const bool follows_brace = piece > reader->line && piece[-1] == '}';
    const int length = follows_brace ? 1 : min_int(max_int((int)strcspn(piece, "}"), 1), room);
    memcpy(buffer, *piece ? piece : "\n", (size_t)length);
    parsing.unfed = *piece ? piece + length : NULL;
    return length;
}

static void watch(void *state, int kind, void *handle)
{
    AgIdDisc.idregister(state, kind, handle);
    if (kind == AGRAPH)
        return;
    parsing.nodes += kind == AGNODE;
    parsing.objects = cli_need(
        array_grow(parsing.objects, &parsing.capacity, parsing.count + 1, sizeof *parsing.objects));
    parsing.objects[parsing.count++] = (struct object){handle, parsing.lines};
    const int edges = parsing.count - parsing.nodes;
    const struct mention here = {parsing.lines.later, 0};
    if (parsing.nodes > CAVE_MAX_CHAMBERS)
        sketch_refuse(parsing.sketch, TOO_MANY_CHAMBERS, here);
    if (edges > min_int(MAX_SKETCHED, EDGES_PER_NODE * parsing.nodes + SPARE_EDGES))
        sketch_refuse(parsing.sketch, "there are far more edges than so many chambers can have",
                      here);
    if (!sketch_goes_on(parsing.sketch))
        longjmp(parsing.escape, 1);
}

static int hear(char *complaint) /* NOLINT(readability-non-const-parameter): agusererrf */
{
    (void)complaint;
    if (!parsing.doubted.number)
        parsing.doubted = parsing.lines.later;
    return 0;
}

/* Returns the file's next graph, or NULL at the end, after an error, or past a limit. */
static Agraph_t *parse_graph(void)
{
    static Agiddisc_t ids;
    static Agiodisc_t io;
    static Agdisc_t discipline;
    ids = AgIdDisc, io = AgIoDisc, discipline = AgDefaultDisc;
    ids.idregister = watch;
    io.afread = feed;
    discipline.id = &ids;
    discipline.io = &io;
    if (setjmp(parsing.escape) == 0)
        return agread(&parsing.reader, &discipline);
    return NULL;
}

static bool is_part_of_id(char c)
{
    return c == '_' || c == '.' || c & 0x80 || (c >= '0' && c <= '9') ||
           ((c | ' ') >= 'a' && (c | ' ') <= 'z');
}

/* Returns the offset of `id` as a whole word in the line, or -1. */
static int find_id(struct kept_line line, const char *id)
{
    const char *text = line.number ? kept_text(parsing.sketch, line) : "";
    for (const char *at = text; *id && (at = strstr(at, id)) != NULL; at++)
        if ((at == text || !is_part_of_id(at[-1])) && !is_part_of_id(at[strlen(id)]))
            return (int)(at - text);
    return -1;
}

static struct mention locate(struct recent_lines lines, const char *id, const char *other_id)
{
    const bool is_earlier = (find_id(lines.later, id) < 0 || find_id(lines.later, other_id) < 0) &&
                            find_id(lines.earlier, id) >= 0;
    const struct kept_line line = is_earlier ? lines.earlier : lines.later;
    return (struct mention){line, max_int(find_id(line, id), 0)};
}

/* Writes the label to `name` as Graphviz would show it, but on one line. It may be cut short,
 * though only past the limit for a name. */
static void expand_label(const char *label, const char *id, char name[MAX_LINE])
{
    size_t used = 0;
    for (; *label && used < MAX_LINE - CAVE_MAX_NAME - 1; label++) {
        const bool is_escape = *label == '\\' && label[1];
        label += is_escape;
        if (is_escape && *label == 'N')
            used = (size_t)(stpcpy(name + used, id) - name);
        else if (is_escape ? !strchr("nlr", *label) : *label != '\n')
            name[used++] = *label;
        else if (label[1])
            name[used++] = ' ';
        label += strncmp(label, "&amp;", 5) == 0 ? 4 : 0;
    }
    name[used] = '\0';
}

/* The next of a graph's attributes that has this name in any letter case, or NULL. */
static Agsym_t *next_called(const char *name, Agraph_t *graph, int kind, Agsym_t *attribute)
{
    do
        attribute = agnxtattr(graph, kind, attribute);
    while (attribute && strcasecmp(attribute->name, name) != 0);
    return attribute;
}

/* A node's value for an attribute, or NULL if it has none. */
static char *value_of(Agnode_t *node, const char *name)
{
    Agsym_t *attribute = NULL;
    while ((attribute = next_called(name, agroot(node), AGNODE, attribute)) != NULL)
        if (*agxget(node, attribute))
            return agxget(node, attribute);
    return NULL;
}

/* igraph numbers its nodes, and keeps what they are called in `name`. */
static void take_label(Agnode_t *node, int chamber, struct mention at)
{
    char *label = value_of(node, "label"), name[MAX_LINE];
    if (!label || strcmp(label, "\\N") == 0)
        label = value_of(node, "name");
    if (!label)
        return;
    if (aghtmlstr(label)) {
        sketch_misread(parsing.sketch, CAVE_CODE_SYNTAX, at);
        say(parsing.sketch->check, MESSAGE, "the label of %s is HTML", agnameof(node));
        say(parsing.sketch->check, HINT, "write the chamber's name in double quotes");
        return;
    }
    expand_label(label, agnameof(node), name);
    sketch_label(parsing.sketch, chamber, name);
}

static void take_node(Agnode_t *node, struct recent_lines lines)
{
    struct sketch *sketch = parsing.sketch;
    const char *id = agnameof(node);
    const struct mention at = locate(lines, id, id);
    const int chamber = sketch_chamber(sketch, id, at);
    if (chamber == CAVE_NOWHERE)
        return;
    take_label(node, chamber, at);
    const char *status = value_of(node, "status");
    const int length = status ? (int)strlen(status) : 0;
    const int contents = length ? status_parse(status, length) : 0;
    sketch_place(sketch, chamber,
                 contents == UNKNOWN_STATUS ? sketch_guess_status(sketch, status, length, at)
                                            : (unsigned)contents,
                 at);
}

static void take_edge(Agedge_t *edge, struct recent_lines lines)
{
    const char *tail = agnameof(agtail(edge)), *head = agnameof(aghead(edge));
    const struct mention at = locate(lines, tail, head);
    const int from = sketch_chamber(parsing.sketch, tail, at);
    sketch_join(parsing.sketch, from, sketch_chamber(parsing.sketch, head, at), at);
}

static void take_objects(int count)
{
    for (int i = 0; i < count && sketch_goes_on(parsing.sketch); i++) {
        const struct object *object = &parsing.objects[i];
        if (AGTYPE(object->handle) == AGNODE)
            take_node(object->handle, object->lines);
        else
            take_edge(object->handle, object->lines);
    }
}

static void report(const char *message, const char *hint, struct kept_line line)
{
    sketch_misread(parsing.sketch, CAVE_CODE_SYNTAX, (struct mention){line, 0});
    say(parsing.sketch->check, MESSAGE, "%s", message);
    say(parsing.sketch->check, HINT, "%s", hint);
}

static void parse_file(void)
{
    Agraph_t *graph = parse_graph();
    const int count = parsing.count;
    int graphs = graph != NULL;
    bool is_bad = agreseterrors() > AGWARN;
    for (Agraph_t *another; !is_bad && (another = parse_graph()) != NULL; graphs++)
        agclose(another);
    is_bad |= agreseterrors() > AGWARN;
    const struct kept_line nowhere = {0, NO_TEXT};
    if (parsing.result > LINES_ENDED || !sketch_goes_on(parsing.sketch))
        parsing.sketch->has_gaps = true;
    else if (is_bad)
        report("Graphviz cannot parse the file at this line, or just above it",
               "a cave is like: graph { Gate -- Library; Gate [status=hunter] }",
               parsing.lines.later);
    else if (parsing.doubted.number)
        report("Graphviz is unsure of a word in this line",
               "put double quotes round a name that starts with a digit", parsing.doubted);
    else if (graphs > 1)
        report("this file has several graphs, and a cave is one", "keep one of them", nowhere);
    else if (graph && agnode(graph, PAGE_CORNER, 0))
        report("this is a page that cavedot drew, and not a cave",
               "'cavecheck --write-as dot' writes a cave as DOT that can be read back", nowhere);
    else if (graph && next_called("status", graph, AGEDGE, NULL))
        report("an edge has a status, which only a chamber can have",
               "give the chamber a statement of its own: Den [status=wumpus]", nowhere);
    else if (graph)
        take_objects(count);
    if (graph)
        agclose(graph);
}

/* The lexer would carry an open comment or string over to the next graph that anyone reads. So it
 * is fed what closes each kind in turn, until it takes one for a syntax error. */
static void reset_parser(void)
{
    static const char *const closers[] = {"*/ >>>>>>>>\n", "\"\n"};
    Agraph_t *left_over;
    for (int i = 0; agreseterrors() <= AGWARN; i++)
        if ((left_over = agmemread(closers[i % 2])) != NULL)
            agclose(left_over);
}

static enum cave_status read_dot(struct sketch *sketch, FILE *in)
{
    parsing = (struct parsing){.sketch = sketch, .lines.later.source = NO_TEXT};
    lines_open(&parsing.reader, in);
    const agusererrf listener = agseterrf(hear);
    parse_file();
    reset_parser();
    agseterrf(listener);
    free(parsing.objects);
    return parsing.result == LINE_READ
               ? CAVE_OK
               : draft_end(&sketch->check->draft, &parsing.reader, parsing.result);
}

const struct sketch_reader dot_reader = {FORMAT_DOT, read_dot};
