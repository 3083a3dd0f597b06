#include "page.h"

#include "captions.h"
#include "common/buffer.h"
#include "common/cli.h"
#include "graphviz.h"
#include "label.h"
#include "style.h"

/* In points. */
#define MARGIN 30
#define MAP_GAP 10 /* above and below the map */
#define A4_WIDTH 595
#define LEAST_FITTED_WIDTH 540
#define LEAST_NAME 6
#define FITTED_NAME 8
#define LARGEST_RADIUS 54
#define LONGEST_SIDE 14400 /* that PDF allows */

#define PIXELS_PER_INCH 150
#define MOST_PIXELS 8000 /* on a side */

/* A page is composed at about the size of A4, and then enlarged. */
struct sheet {
    struct point size;
    double enlargement;
    double scale;            /* the DOT's units in a point, before that */
    double heading, footing; /* their heights, each with its margin and gap */
};

struct page {
    const struct map *map;
    const char *title;
};

static void write_footing(struct pen *pen, const struct page_facts *facts)
{
    write_answer(pen, facts);
    write_legend(pen, facts);
}

static struct sheet sheet_of_width(const struct page *page, double width)
{
    struct pen heading = {.width = width - 2 * MARGIN}, footing = heading;
    write_heading(&heading, page->map->facts, page->title);
    write_footing(&footing, page->map->facts);
    return (struct sheet){.size.x = width,
                          .heading = MARGIN + heading.y + MAP_GAP,
                          .footing = MAP_GAP + footing.y + MARGIN};
}

static struct sheet standard_sheet(const struct page *page, struct point size, double enlargement)
{
    const struct point map = size_of(page->map->bounds);
    struct sheet sheet = sheet_of_width(page, size.x / enlargement);
    sheet.size.y = size.y / enlargement;
    sheet.enlargement = enlargement;
    sheet.scale = greater(greater(map.x / (sheet.size.x - 2 * MARGIN),
                                  map.y / (sheet.size.y - sheet.heading - sheet.footing)),
                          (double)RADIUS / LARGEST_RADIUS);
    return sheet;
}

/* Just large enough for the map with its names easy to read. */
static struct sheet fitted_sheet(const struct page *page)
{
    const struct point map = size_of(page->map->bounds);
    const double points_per_unit =
        greater(FITTED_NAME / (double)NAME_SIZE, (LEAST_NAME + 0.1) / page->map->smallest_name);
    const double width = clamp(map.x * points_per_unit + 2 * MARGIN, LEAST_FITTED_WIDTH, A4_WIDTH);
    struct sheet sheet = sheet_of_width(page, width);
    sheet.scale = greater(map.x / (width - 2 * MARGIN), 1 / points_per_unit);
    sheet.size.y = sheet.heading + map.y / sheet.scale + sheet.footing;
    sheet.enlargement =
        lesser(sheet.scale * points_per_unit, LONGEST_SIDE / greater(width, sheet.size.y));
    return sheet;
}

static struct sheet choose_sheet(const struct page *page, enum paper paper)
{
    if (paper == PAPER_FIT)
        return fitted_sheet(page);
    if (paper == PAPER_LETTER)
        return standard_sheet(page, (struct point){612, 792}, 1);
    if (paper == PAPER_A3)
        return standard_sheet(page, (struct point){842, 1191}, sqrt(2));
    const struct sheet a4 = standard_sheet(page, (struct point){A4_WIDTH, 842}, 1);
    const bool legible = page->map->smallest_name / a4.scale >= LEAST_NAME;
    return paper == PAPER_A4 || legible ? a4 : fitted_sheet(page);
}

/* Graphviz crops a page to its nodes, so two unseen ones hold the corners. */
static void put_paper(FILE *out, const struct sheet *sheet, bool in_pixels)
{
    const struct point inches = times(sheet->size, sheet->enlargement / POINTS_PER_INCH);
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
        put_point(out, times(sheet->size, corner * sheet->scale));
        fputs("\"]\n", out);
    }
}

char *compose_page(const struct map *map, const char *title, enum paper paper, bool in_pixels)
{
    const struct sheet sheet = choose_sheet(&(struct page){map, title}, paper);
    struct buffer dot;
    FILE *out = buffer_open(&dot);
    fputs("graph cave {\n", out);
    put_paper(out, &sheet, in_pixels);

    struct pen pen = {.out = out, .scale = sheet.scale, .width = sheet.size.x - 2 * MARGIN};
    pen.origin = times((struct point){MARGIN, sheet.size.y - MARGIN}, sheet.scale);
    write_heading(&pen, map->facts, title);
    pen.y = sheet.size.y - MARGIN - sheet.footing + MAP_GAP;
    write_footing(&pen, map->facts);

    const struct point centre = {sheet.size.x, sheet.size.y - sheet.heading + sheet.footing};
    put_map(out, map, times(centre, sheet.scale / 2));
    fputs("}\n", out);
    return buffer_close(&dot);
}
