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
    pages->rest = all_rows(&layout->answer);
    put_column(canvas, pages,
               layout->is_beside ? (struct point){frame.high.x + 2 * PAGE_GAP, frame.low.y}
                                 : (struct point){frame.low.x, frame.high.y + PAGE_GAP});
    const struct point centre = between(frame.low, frame.high, 0.5);
    const double least_type = ceil((LEAST_POINTS + 0.01) * layout->scale / layout->enlargement);
    put_map(canvas->out, pages->map,
            times((struct point){centre.x, layout->size.y - centre.y}, layout->scale),
            (int)lesser(least_type, LARGEST_TYPE));
}

/* Writes a page that the answer runs on to, in as many columns as there is room for. */
static void put_later_page(struct dot_page *canvas, struct pages *pages)
{
    const struct page_layout *layout = pages->layout;
    struct text_column reminder = {.width = layout->heading.width};
    write_reminder(&reminder, pages->heading);
    put_rows(canvas, all_rows(&reminder), (struct point){layout->margin, layout->margin});
    const double top = layout->margin + lesser(reminder.y, layout->size.y / 2) + PAGE_GAP;
    const double step = layout->column + PAGE_GAP;
    for (int column = 0; column < (int)((reminder.width + PAGE_GAP) / step + 0.001); column++)
        put_rows(canvas, take_rows(&pages->rest, layout->size.y - layout->margin - top),
                 (struct point){layout->margin + column * step, top});
    column_free(&reminder);
}

char *compose_next_page(struct pages *pages)
{
    const struct page_layout *layout = pages->layout;
    if (pages->count > 0 && pages->rest.first == pages->rest.end)
        return NULL;
    struct buffer dot;
    struct dot_page canvas = {buffer_open(&dot), layout->size.y, .scale = layout->scale};
    fputs("graph cave {\n", canvas.out);
    put_paper(canvas.out, layout, pages->setup->in_pixels);
    (pages->count++ == 0 ? put_first_page : put_later_page)(&canvas, pages);
    fputs("}\n", canvas.out);
    return buffer_close(&dot);
}
