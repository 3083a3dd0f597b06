#include "map.h"

#include <stdlib.h>

#include "base/array.h"
#include "common/buffer.h"
#include "common/cli.h"
#include "graphviz.h"
#include "label.h"
#include "style.h"

/* To an engine a spot is a circle as wide as the spacing, in an inch. Only places are wanted, and
 * not its own cure for overlap, which is slow and differs the second time in a process. */
static bool place_by_engine(struct layout *layout, const char *engine)
{
    if (!graphviz_place(layout, engine,
                        "splines=none overlap=true K=1.8 packmode=array quadtree=fast"
                        " edge [len=1.8]"
                        " node [shape=circle width=1 fixedsize=true label=\"\"]"))
        return false;
    layout_scale(layout, LAYOUT_SPACING / POINTS_PER_INCH);
    cli_need_memory(layout_separate(layout));
    return true;
}

/* Paper and view have no say in it, so that a handout matches its key. */
static bool place(struct layout *layout, const struct cave *cave, const char *engine)
{
    if (engine || layout_size(layout) > LAYOUT_MAX_SIZE)
        return place_by_engine(layout, engine ? engine : "sfdp");
    cli_need_memory(layout_arrange(layout, LAYOUT_PAGE_ASPECT, max_int(cave_entry(cave), 0)));
    return true;
}

static struct bounds bounds_of(const struct map *map)
{
    const struct point corner = {1.16, 1.06}; /* of the widest chamber and the tallest */
    struct bounds box = layout_bounds(map->layout);
    box = (struct bounds){minus(box.low, corner), plus(box.high, corner)};
    for (int i = 0; i < map->paths.count; i++)
        for (int eighth = 1; eighth < 8; eighth++)
            box = bounds_with(box, curve_at(&map->paths.all[i].line, eighth / 8.0));
    return (struct bounds){times(box.low, RADIUS), times(box.high, RADIUS)};
}

bool map_init(struct map *map, const struct page_facts *facts, const char *engine)
{
    const struct cave *cave = &facts->cave;
    *map = (struct map){facts, cli_need(layout_new(cave)), .smallest_name = NAME_SIZE};
    if (!place(map->layout, cave, engine))
        return false;
    map->paths = lay_edge_paths(facts, map->layout);
    map->bounds = bounds_of(map);
    map->name_sizes = cli_need(array_new(cave->size, sizeof *map->name_sizes));
    for (int chamber = 0; chamber < cave->size; chamber++) {
        map->name_sizes[chamber] = fit_name(facts, chamber);
        map->smallest_name = min_int(map->smallest_name, map->name_sizes[chamber]);
    }
    return true;
}

void map_free(struct map *map)
{
    layout_free(map->layout);
    edge_paths_free(&map->paths);
    free(map->name_sizes);
}

struct plotter {
    FILE *out;
    const struct map *map;
    const struct page_facts *facts;
    struct point origin;
};

static void plot(const struct plotter *plotter, const char *before, struct point p)
{
    fputs(before, plotter->out);
    put_point(plotter->out, plus(plotter->origin, times(p, RADIUS)));
}

static void put_chamber(const struct plotter *plotter, int chamber)
{
    const struct page_facts *facts = plotter->facts;
    const bool faulty = facts->chambers[chamber].faulty;
    FILE *out = plotter->out;
    fprintf(out, "%d [class=\"chamber%s\"", number_of(facts, chamber), faulty ? " fault" : "");
    plot(plotter, " pos=\"", plotter->map->layout->at[chamber]);
    fputc('"', out);
    put_chamber_style(out, style_of(facts->cave.contents[chamber]), faulty, RADIUS);
    put_label(out, facts, chamber, plotter->map->name_sizes[chamber]);
    fputs("]\n", out);
}

static enum role role_at(const struct page_facts *facts, struct path_end end)
{
    return end.passage == CAVE_NOWHERE ? ROLE_PLAIN
                                       : facts->chambers[end.chamber].roles[end.passage];
}

/* Starts the node of a disc or a stub's end, which is named after the passage that it belongs to.
 */
static void open_circle(const struct plotter *plotter, const char *kind, struct path_end end,
                        struct point at, double radius)
{
    const double inches = 2 * radius * RADIUS / POINTS_PER_INCH;
    fprintf(plotter->out, "%s_%d_%d", kind, number_of(plotter->facts, end.chamber),
            end.passage + 1);
    plot(plotter, " [pos=\"", at);
    fprintf(plotter->out, "\" shape=circle style=filled width=%.3f height=%.3f", inches, inches);
}

static void put_disc(const struct plotter *plotter, struct path_end end)
{
    const struct point at = plotter->map->paths.discs[end.chamber][end.passage].at;
    open_circle(plotter, "passage", end, at, DISC_RADIUS);
    fprintf(plotter->out, " class=number %s penwidth=2 fontsize=27 label=<<B>%d</B>>]\n",
            disc_style(role_at(plotter->facts, end)), end.passage + 1);
}

/* The far end of a passage to nowhere, with the number that it was given, if any. */
static void put_stub_end(const struct plotter *plotter, const struct edge_path *path)
{
    const struct path_end from = path->ends[0];
    const int stray = stray_number_of(plotter->facts->cave.leads[from.chamber][from.passage]);
    char text[16] = "?";
    const int length = stray == CAVE_NOWHERE ? 1 : snprintf(text, sizeof text, "%d?", stray);
    open_circle(plotter, "nowhere", from, path->tip, STUB_RADIUS);
    fprintf(plotter->out,
            " class=\"nowhere fault\" fillcolor=white color=\"%s\" fontcolor=\"%s\" penwidth=5"
            " fontsize=%d label=<<B>%s</B>>]\n",
            FAULT_INK, FAULT_INK, min_int(36, 130 / length), text);
}

static void put_passage(const struct plotter *plotter, const struct edge_path *path)
{
    const struct page_facts *facts = plotter->facts;
    const struct path_end from = path->ends[0], to = path->ends[1];
    FILE *out = plotter->out;
    fprintf(out, "%d -- ", number_of(facts, from.chamber));
    if (path->kind == PATH_STUB)
        fprintf(out, "nowhere_%d_%d", number_of(facts, from.chamber), from.passage + 1);
    else
        fprintf(out, "%d", number_of(facts, to.chamber));
    const enum role there = role_at(facts, from), back = role_at(facts, to);
    fprintf(out, " [%s ", line_style(there > back ? there : back));
    if (has_arrowhead(path)) {
        fprintf(out, "dir=forward arrowsize=%.1f", ARROW_LENGTH * RADIUS / 10);
        plot(plotter, " pos=\"e,", path->tip);
    }
    for (int i = 0; i < 4; i++)
        plot(plotter, i > 0 || has_arrowhead(path) ? " " : "pos=\"", path->line.p[i]);
    fputs("\"]\n", out);
}

void put_map(FILE *out, const struct map *map, struct point centre)
{
    const struct point middle = between(map->bounds.low, map->bounds.high, 0.5);
    const struct plotter plotter = {out, map, map->facts, minus(centre, middle)};
    for (int chamber = 0; chamber < map->facts->cave.size; chamber++)
        put_chamber(&plotter, chamber);
    const struct edge_path *const end = map->paths.all + map->paths.count;
    for (const struct edge_path *path = map->paths.all; path < end; path++) {
        put_disc(&plotter, path->ends[0]);
        if (path->kind == PATH_TWO_WAY)
            put_disc(&plotter, path->ends[1]);
        else if (path->kind == PATH_STUB)
            put_stub_end(&plotter, path);
    }
    for (const struct edge_path *path = map->paths.all; path < end; path++)
        put_passage(&plotter, path);
}
