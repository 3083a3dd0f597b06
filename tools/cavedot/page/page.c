#include "cavedot/page/page.h"

#include "cavedot/render/graphviz.h"
#include "cavedot/render/style.h"
#include "common/cli/buffer.h"

#define PIXELS_PER_INCH 150
#define MOST_PIXELS 8000 /* on a side */

/* Graphviz crops a page to its nodes, so two unseen ones hold the corners. */
static void put_paper(FILE *out, const struct page_layout *layout, bool in_pixels)
{
    const struct point inches = times(paper_size(layout), 1.0 / POINTS_PER_INCH);
    fprintf(out, "graph [size=\"%.4f,%.4f!\" pad=0 margin=0 notranslate=true", inches.x, inches.y);
    if (in_pixels)
        fprintf(out, " dpi=%.2f",
                lesser(PIXELS_PER_INCH, MOST_PIXELS / greater(inches.x, inches.y)));
    fputs(" outputorder=edgesfirst bgcolor=white]\n"
          "node [fontname=\"" TYPEFACE "\" fontcolor=\"" INK "\" fixedsize=true margin=0]\n",
          out);
    for (int corner = 0; corner < 2; corner++) {
        fprintf(out, "corner_%d [shape=plain style=invis label=\"\" width=0 height=0 pos=\"",
                corner);
        put_point(out, times(layout->size, corner * layout->scale));
        fputs("\"]\n", out);
    }
}

/* Writes the legend, and as much of the answer as the first page holds. A key ends with its legend,
 * but where the answer is long the legend stays by the map. */
static void put_column(struct dot_page *canvas, struct pages *pages, struct point corner)
{
    const struct page_layout *layout = pages->layout;
    const bool runs_on = layout->answer_room < layout->answer.y;
    const struct rows answer = take_rows(&pages->rest, runs_on ? layout->answer_room : INFINITY);
    const bool legend_is_last = pages->map->facts->view->has_legend_last;
    const struct point to_legend = {0, legend_is_last ? layout->answer_room : 0};
    const struct point to_answer = {0, legend_is_last ? 0 : layout->legend.y - PAGE_GAP};
    put_rows(canvas, answer, plus(corner, to_answer));
    put_rows(canvas, all_rows(&layout->legend), plus(corner, to_legend));
}

static void put_first_page(struct dot_page *canvas, struct pages *pages)
{
    const struct page_layout *layout = pages->layout;
    const struct bounds frame = map_frame(layout);
    put_rows(canvas, all_rows(&layout->heading), (struct point){layout->margin, layout->margin});
    put_column(canvas, pages,
               layout->is_beside ? (struct point){frame.high.x + 2 * PAGE_GAP, frame.low.y}
                                 : (struct point){frame.low.x, frame.high.y + PAGE_GAP});
    const struct point centre = between(frame.low, frame.high, 0.5);
    const double least_type = ceil((LEAST_POINTS + 0.01) * layout->scale / layout->enlargement);
    put_map(canvas->out, pages->map,
            times((struct point){centre.x, layout->size.y - centre.y}, layout->scale),
            (int)lesser(least_type, LARGEST_TYPE));
}

/* Writes more of the answer in as many columns as fit, each `room` high and under `titles`. */
static void put_columns(struct dot_page *canvas, struct pages *pages,
                        const struct text_column *titles, double top, double room)
{
    const struct page_layout *layout = pages->layout;
    for (int i = 0; i < columns_across(layout) && has_rows(pages->rest); i++) {
        const double left = layout->margin + i * (layout->column + PAGE_GAP);
        put_rows(canvas, all_rows(titles), (struct point){left, top});
        put_rows(canvas, take_rows(&pages->rest, room), (struct point){left, top + titles->y});
    }
}

/* Writes a page that the answer runs on to. */
static void put_later_page(struct dot_page *canvas, struct pages *pages)
{
    const struct page_layout *layout = pages->layout;
    struct text_column reminder = {.width = layout->heading.width};
    write_reminder(&reminder, pages->heading);
    put_rows(canvas, all_rows(&reminder), (struct point){layout->margin, layout->margin});
    const double top = layout->margin + lesser(reminder.y, layout->size.y / 2) + PAGE_GAP;
    put_columns(canvas, pages, &(struct text_column){0}, top,
                layout->size.y - layout->margin - top);
    column_free(&reminder);
}

static void put_list_page(struct dot_page *canvas, struct pages *pages)
{
    const struct page_layout *layout = pages->layout;
    put_rows(canvas, all_rows(&layout->heading), (struct point){layout->margin, layout->margin});
    put_columns(canvas, pages, &layout->legend, layout->margin + layout->heading.y,
                layout->answer_room);
}

char *compose_next_page(struct pages *pages)
{
    const struct page_layout *layout = pages->layout;
    const bool is_first = pages->count == 0;
    if (is_first)
        pages->rest = all_rows(&layout->answer);
    else if (!has_rows(pages->rest))
        return NULL;
    struct buffer dot;
    struct dot_page canvas = {buffer_open(&dot), layout->size.y, .scale = layout->scale};
    fputs("graph cave {\n", canvas.out);
    put_paper(canvas.out, layout, pages->setup->in_pixels);
    (!pages->map ? put_list_page : is_first ? put_first_page : put_later_page)(&canvas, pages);
    pages->count++;
    fputs("}\n", canvas.out);
    return buffer_close(&dot);
}
