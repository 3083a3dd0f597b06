#include "cavedot/render/graphviz.h"

#include <stdlib.h>
#include <string.h>

#include <gvc.h>

#include "base/array.h"
#include "base/text.h"
#include "common/cli/buffer.h"
#include "common/cli/cli.h"

#if GRAPHVIZ_MAJOR >= 13
typedef size_t rendered_length;
#else
typedef unsigned rendered_length;
#endif

#if GRAPHVIZ_MAJOR >= 9
#define list_plugins(kind, count) gvPluginList(context, kind, count)
#else
#define list_plugins(kind, count) gvPluginList(context, kind, count, NULL)
#endif

/* The engine that moves nothing, as `neato -n2` does. */
#define PINNED "nop2"

struct plugins {
    char **names;
    int count;
};

static GVC_t *context;
static struct plugins plugins[2];
static char complaint[512];

/* Gathers Graphviz's error message, which comes in pieces. */
static int note_complaint(char *piece) /* NOLINT(readability-non-const-parameter): agusererrf */
{
    const size_t used = strlen(complaint);
    snprintf(complaint + used, sizeof complaint - used, "%s", piece);
    return 0;
}

bool format_is_among(const char *format, const char *names)
{
    char word[80];
    snprintf(word, sizeof word, " %.*s ", (int)strcspn(format, ":"), format);
    return strstr(names, word) != NULL;
}

/* Whether cavedot offers a plugin. Only the formats listed here are offered, since others open a
 * window, write files or standard output of their own, fail on a page, or crash. The engines left
 * out need places to start from. */
static bool is_of_use(enum plugin_kind kind, const char *name)
{
    static const char formats[] =
        " bmp canon cmap cmapx cmapx_np dot dot_json eps fig gif gv imap imap_np jpe jpeg jpg json"
        " json0 mp pdf plain plain-ext png pov ps ps2 svg svg_inline svgz tif tiff tk vml vmlz vt"
        " vt-24bit vt-4up vt-6up vt-8up wbmp webp xdot xdot1.2 xdot1.4 xdot_json ";
    return kind == PLUGIN_FORMAT ? format_is_among(name, formats) : strncmp(name, "nop", 3) != 0;
}

static struct plugins find_plugins(enum plugin_kind kind)
{
    int count = 0;
    struct plugins found = {list_plugins(kind == PLUGIN_FORMAT ? "device" : "layout", &count), 0};
    for (int i = 0; i < count; i++) {
        if (is_of_use(kind, found.names[i]))
            found.names[found.count++] = found.names[i];
        else
            free(found.names[i]);
    }
    return found;
}

void graphviz_start(void)
{
    agseterrf(note_complaint);
    context = cli_need(gvContext());
    plugins[PLUGIN_FORMAT] = find_plugins(PLUGIN_FORMAT);
    plugins[PLUGIN_ENGINE] = find_plugins(PLUGIN_ENGINE);
}

void graphviz_stop(void)
{
    for (int kind = 0; kind < COUNT_OF(plugins); kind++) {
        for (int i = 0; i < plugins[kind].count; i++)
            free(plugins[kind].names[i]);
        free(plugins[kind].names);
    }
    gvFreeContext(context);
}

bool graphviz_has(enum plugin_kind kind, const char *name, size_t length)
{
    for (int i = 0; i < plugins[kind].count; i++)
        if (strncmp(plugins[kind].names[i], name, length) == 0 && !plugins[kind].names[i][length])
            return true;
    return false;
}

/* Graphviz often returns success after an error, so its count of errors is asked too. */
static bool went_well(bool returned_success)
{
    const bool well = agreseterrors() <= AGWARN && returned_success;
    if (!well) {
        const char *error = strstr(complaint, "Error: ");
        error = error ? error + strlen("Error: ") : "it drew nothing";
        cli_remark("Graphviz failed: %.*s", (int)strcspn(error, "\n"), error);
    }
    complaint[0] = '\0';
    return well;
}

static void close_graph(Agraph_t *graph)
{
    gvFreeLayout(context, graph);
    agclose(graph);
}

static Agraph_t *lay_out(const char *dot, const char *engine)
{
    Agraph_t *graph = agmemread(dot);
    if (went_well(graph && gvLayout(context, graph, engine) == 0))
        return graph;
    if (graph)
        agclose(graph);
    return NULL;
}

static char *bare_graph(const struct layout *layout, const char *settings)
{
    struct buffer dot;
    FILE *out = buffer_open(&dot);
    fprintf(out, "graph { %s\n", settings);
    for (int spot = 0; spot < layout->spots; spot++)
        fprintf(out, "%d\n", spot);
    for (int i = 0; i < layout->link_count; i++)
        fprintf(out, "%d -- %d\n", layout->links[i].a, layout->links[i].b);
    fputs("}\n", out);
    return buffer_close(&dot);
}

bool graphviz_place(struct layout *layout, const char *engine, const char *settings)
{
    /* Some engines draw random numbers before they seed, and so would depend on earlier files. */
    srand(1); /* NOLINT(cert-msc32-c,cert-msc51-cpp) */
    srand48(1);
    char *dot = bare_graph(layout, settings);
    Agraph_t *graph = lay_out(dot, engine);
    free(dot);
    if (!graph)
        return false;
    struct point *at = layout->at;
    for (Agnode_t *node = agfstnode(graph); node; node = agnxtnode(graph, node))
        *at++ = (struct point){ND_coord(node).x, ND_coord(node).y};
    close_graph(graph);
    return true;
}

bool graphviz_draw(const char *dot, void *cairo)
{
    Agraph_t *graph = lay_out(dot, PINNED);
    if (!graph)
        return false;
    const bool well = went_well(gvRenderContext(context, graph, "pdf:cairo", cairo) == 0);
    close_graph(graph);
    return well;
}

/* Renders into memory, since Graphviz ignores some failed writes and exits at others. */
static bool render(Agraph_t *graph, const char *format, char **picture, size_t *length)
{
    rendered_length rendered = 0;
    const bool returned_success = gvRenderData(context, graph, format, picture, &rendered) == 0;
    *length = rendered;
    return returned_success && rendered > 0;
}

char *graphviz_render(const char *dot, const char *format, size_t *length)
{
    Agraph_t *graph = lay_out(dot, PINNED);
    if (!graph)
        return NULL;
    char *picture = NULL;
    const bool well = went_well(render(graph, format, &picture, length));
    close_graph(graph);
    if (well)
        return picture;
    graphviz_discard(picture);
    return NULL;
}

/* Whether a tiny graph can be drawn in `format`, which may be installed without a library that it
 * loads. */
static bool can_draw(const char *format)
{
    Agraph_t *graph = lay_out("graph { a [pos=\"0,0\" tooltip=a] }", PINNED);
    char *picture = NULL;
    size_t length;
    const bool drew = graph && render(graph, format, &picture, &length);
    const bool well = agreseterrors() <= AGWARN && drew;
    complaint[0] = '\0';
    graphviz_discard(picture);
    if (graph)
        close_graph(graph);
    return well;
}

char *graphviz_list(enum plugin_kind kind)
{
    const char **names = cli_need(array_new(plugins[kind].count, sizeof *names));
    int count = 0;
    for (int i = 0; i < plugins[kind].count; i++)
        if (kind != PLUGIN_FORMAT || can_draw(plugins[kind].names[i]))
            names[count++] = plugins[kind].names[i];
    struct buffer list;
    FILE *out = buffer_open(&list);
    for (int i = 0; i < count; i++)
        fprintf(out, "%s%s", list_joint(i, count, " or "), names[i]);
    free(names);
    return buffer_close(&list);
}

void graphviz_discard(char *picture)
{
    gvFreeRenderData(picture);
}
