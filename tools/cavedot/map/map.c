#include "cavedot/map/map.h"

#include <stdlib.h>

#include "base/array.h"
#include "base/rng.h"
#include "cavedot/map/label.h"
#include "cavedot/render/graphviz.h"
#include "cavedot/render/style.h"
#include "common/cli/buffer.h"
#include "common/cli/cli.h"
#include "format/export.h"
#include "model/ring.h"

enum { DISC_TYPE = 27 };

/* Has one of Graphviz's engines place the layout's spots. To the engine a spot is a circle an inch
 * wide, which stands for LAYOUT_SPACING. Overlaps are then removed here, since the engine's own
 * cure is slow and differs the second time in a process. */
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

static struct bounds bounds_of(const struct page_map *map)
{
    const struct point corner = {1.16, 1.06}; /* of the widest chamber and the tallest */
    struct bounds box = layout_bounds(map->layout);
    box = (struct bounds){minus(box.low, corner), plus(box.high, corner)};
    for (int i = 0; i < map->paths.count; i++)
        for (int eighth = 1; eighth < 8; eighth++)
            box = bounds_with(box, curve_at(&map->paths.all[i].line, eighth / 8.0));
    for (const struct route_arrow *arrow = map->arrows.all;
         arrow < map->arrows.all + map->arrows.count; arrow++)
        if (*arrow->badge)
            box = bounds_with(bounds_with(box, arrow->badge_box.low), arrow->badge_box.high);
    return (struct bounds){times(box.low, RADIUS), times(box.high, RADIUS)};
}

bool map_init(struct page_map *map, const struct page_facts *facts, const char *engine,
              double aspect)
{
    *map = (struct page_map){facts, cli_need(layout_new(facts->cave)), .aspect = aspect};
    if (!engine && layout_size(map->layout) <= LAYOUT_MAX_SIZE)
        return true;
    map->aspect = 0;
    return place_by_engine(map->layout, engine ? engine : "sfdp");
}

/* Twins' quizzes show the same map, and a glance at a neighbour's page must not give the place of
 * the answer. So the names and passages that the hunter has seen, which twins do not share, choose
 * the arrangement and the chamber on top. */
static bool arrange_quiz(struct page_map *map)
{
    struct layout *layout = map->layout;
    struct buffer seen;
    write_rows(buffer_open(&seen), map->facts->cave, 0, false);
    layout->seed = buffer_close(&seen);
    struct rng rng = rng_from_seed(seen.text, "quiz");
    const bool is_arranged = layout_arrange(layout, map->aspect, rng_below(&rng, layout->spots));
    layout->seed = NULL;
    free(seen.text);
    return is_arranged;
}

void map_arrange(struct page_map *map)
{
    const int top = max_int(cave_entry(map->facts->cave), 0);
    cli_need_memory(map->aspect == 0 || (map->facts->view->shows_only_seen
                                             ? arrange_quiz(map)
                                             : layout_arrange(map->layout, map->aspect, top)));
    map->paths = lay_edge_paths(map->facts, map->layout);
    map->arrows = place_route_arrows(map->facts, map->layout, &map->paths);
    map->bounds = bounds_of(map);
}

void map_free(struct page_map *map)
{
    layout_free(map->layout);
    edge_paths_free(&map->paths);
    free(map->arrows.all);
}

struct plotter {
    FILE *out;
    const struct page_map *map;
    const struct page_facts *facts;
    struct point origin;
    int least_type;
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
    put_chamber_style(out, style_of(facts->cave->contents[chamber]), faulty, RADIUS);
    put_label(out, facts, chamber, plotter->least_type);
    fputs("]\n", out);
}

static enum role role_at(const struct page_facts *facts, struct path_end end)
{
    return end.passage == CAVE_NOWHERE ? ROLE_PLAIN
                                       : facts->chambers[end.chamber].passages[end.passage].role;
}

/* Starts a node that is named after the passage that it belongs to. */
static void open_node(const struct plotter *plotter, const char *kind, struct path_end end,
                      struct point at)
{
    fprintf(plotter->out, "%s_%d_%d", kind, number_of(plotter->facts, end.chamber),
            end.passage + 1);
    plot(plotter, " [pos=\"", at);
    fputc('"', plotter->out);
}

static void open_circle(const struct plotter *plotter, const char *kind, struct path_end end,
                        struct point at, double radius)
{
    const double inches = 2 * radius * RADIUS / POINTS_PER_INCH;
    open_node(plotter, kind, end, at);
    fprintf(plotter->out, " shape=circle style=filled width=%.3f height=%.3f", inches, inches);
}

/* Writes the disc with a passage's number, unless the game goes by chambers' numbers. In a proof
 * every disc is plain, so that only the steps' badges are filled with colour. */
static void put_disc(const struct plotter *plotter, struct path_end end)
{
    const struct page_facts *facts = plotter->facts;
    if (facts->words->has_numbers)
        return;
    const struct point at = plotter->map->paths.discs[end.chamber][end.passage].at;
    open_circle(plotter, "passage", end, at, DISC_RADIUS);
    fprintf(plotter->out, " class=number %s penwidth=2 fontsize=%d label=<<B>%d</B>>]\n",
            disc_style(facts->steps > 0 ? ROLE_PLAIN : role_at(facts, end)),
            max_int(DISC_TYPE, plotter->least_type), end.passage + 1);
}

/* Writes the far end of a passage to nowhere, with the number that it was given, if that fits. */
static void put_stub_end(const struct plotter *plotter, const struct edge_path *path)
{
    const struct path_end from = path->ends[0];
    const int stray = stray_number_of(plotter->facts->cave->leads[from.chamber][from.passage]);
    char text[16] = "?";
    if (stray != CAVE_NOWHERE && stray <= 9999)
        snprintf(text, sizeof text, "%d?", stray);
    open_circle(plotter, "nowhere", from, path->tip, STUB_RADIUS);
    fprintf(plotter->out,
            " class=\"nowhere fault\" fillcolor=white color=\"%s\" fontcolor=\"%s\" penwidth=5"
            " fontsize=%d label=<<B>%s</B>>]\n",
            FAULT_INK, FAULT_INK, LARGEST_TYPE, text);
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
    fputs(" [", out);
    put_line_style(out, there > back ? there : back,
                   facts->is_ring && from.passage == pairing_passage(facts->cave, from.chamber));
    fputc(' ', out);
    if (has_arrowhead(path)) {
        fprintf(out, "dir=forward arrowsize=%.1f", ARROW_LENGTH * RADIUS / 10);
        plot(plotter, " pos=\"e,", path->tip);
    }
    for (int i = 0; i < 4; i++)
        plot(plotter, i > 0 || has_arrowhead(path) ? " " : "pos=\"", path->line.p[i]);
    fputs("\"]\n", out);
}

static void put_arrow(const struct plotter *plotter, const struct route_arrow *arrow)
{
    if (arrow->radius > 0) {
        open_node(plotter, "direction", arrow->from, arrow->at);
        put_arrowhead_style(plotter->out, arrow->radius * RADIUS, arrow->angle, ROUTE_INK);
        fputs(" class=direction]\n", plotter->out);
    }
    if (*arrow->badge) {
        open_node(plotter, "step", arrow->from,
                  between(arrow->badge_box.low, arrow->badge_box.high, 0.5));
        put_badge_style(plotter->out, arrow->badge, LARGEST_TYPE);
        fputs(" class=step]\n", plotter->out);
    }
}

void put_map(FILE *out, const struct page_map *map, struct point centre, int least_type)
{
    const struct point middle = between(map->bounds.low, map->bounds.high, 0.5);
    const struct plotter plotter = {out, map, map->facts, minus(centre, middle), least_type};
    for (int chamber = 0; chamber < map->facts->cave->size; chamber++)
        put_chamber(&plotter, chamber);
    for (int i = 0; i < map->arrows.count; i++)
        put_arrow(&plotter, &map->arrows.all[i]);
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
