#include "graphviz.h"

#include <stdlib.h>
#include <string.h>

#include <gvc.h>

#include "base/array.h"
#include "base/text.h"
#include "common/buffer.h"
#include "common/cli.h"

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

/* A message comes in pieces. */
static int note_complaint(char *piece) /* NOLINT(readability-non-const-parameter): agusererrf */
{
    const size_t used = strlen(complaint);
    snprintf(complaint + used, sizeof complaint - used, "%s", piece);
    return 0;
}

/* These open a window and write nothing, crash on an HTML label, or need places to start from. */
static bool is_of_use(const char *name)
{
    static const char *const useless[] = {"gtk", "x11", "xlib", "vdx", "nop", "nop1", "nop2"};
    for (int i = 0; i < COUNT_OF(useless); i++)
        if (strcmp(name, useless[i]) == 0)
            return false;
    return true;
}

static struct plugins find_plugins(const char *kind)
{
    int count = 0;
    struct plugins found = {list_plugins(kind, &count), 0};
    for (int i = 0; i < count; i++) {
        if (is_of_use(found.names[i]))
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
    plugins[PLUGIN_FORMAT] = find_plugins("device");
    plugins[PLUGIN_ENGINE] = find_plugins("layout");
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

char *graphviz_list(enum plugin_kind kind)
{
    struct buffer list;
    FILE *out = buffer_open(&list);
    for (int i = 0; i < plugins[kind].count; i++)
        fprintf(out, "%s%s", list_joint(i, plugins[kind].count, " or "), plugins[kind].names[i]);
    return buffer_close(&list);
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
    /* Some engines draw numbers before they seed, and so would depend on the files before. */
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

bool graphviz_measure(const char *dot, struct point *size)
{
    Agraph_t *graph = lay_out(dot, PINNED);
    if (!graph)
        return false;
    Agnode_t *node = agfstnode(graph);
    *size = times((struct point){ND_width(node), ND_height(node)}, POINTS_PER_INCH);
    close_graph(graph);
    return true;
}

/* Into memory, since Graphviz ignores some failed writes and exits at others. */
char *graphviz_render(const char *dot, const char *format, size_t *length)
{
    Agraph_t *graph = lay_out(dot, PINNED);
    if (!graph)
        return NULL;
    char *picture = NULL;
    rendered_length rendered = 0;
    const bool well =
        went_well(gvRenderData(context, graph, format, &picture, &rendered) == 0 && rendered > 0);
    close_graph(graph);
    *length = rendered;
    if (well)
        return picture;
    graphviz_discard(picture);
    return NULL;
}

void graphviz_discard(char *picture)
{
    gvFreeRenderData(picture);
}
