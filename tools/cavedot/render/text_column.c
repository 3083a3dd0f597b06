#include "cavedot/render/text_column.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "cavedot/render/graphviz.h"
#include "cavedot/render/markup.h"
#include "cavedot/render/style.h"
#include "common/cli/cli.h"

#define SLACK 0.985    /* the share of its width that a line may fill */
#define LEAST_SIZE 6.6 /* which is over 6 points after any rounding */

void column_free(struct text_column *column)
{
    for (int i = 0; i < column->count; i++)
        free(column->items[i].text);
    free(column->items);
}

/* Returns the font at `scale`, rounded down to a whole size, since each new size costs a search
 * through the fonts. */
static struct font scaled(struct font font, double scale)
{
    return (struct font){font.face, floor(font.size * scale)};
}

double text_width(struct text_piece text, struct font font)
{
    return measure_text(text, scaled(font, USUAL_SCALE)).width / USUAL_SCALE;
}

void column_draw(struct text_column *column, struct item symbol, double height)
{
    symbol.left = column->x;
    symbol.top = column->y;
    symbol.bottom = column->y + height;
    column->items =
        cli_need(array_grow(column->items, &column->capacity, column->count + 1, sizeof symbol));
    column->items[column->count++] = symbol;
    column->x += symbol.size.x;
}

static void add_text(struct text_column *column, struct text_piece text, struct text_style style,
                     double height)
{
    char *copy = cli_need(text_format("%s%.*s", direction_mark(text), text.length, text.start));
    column_draw(column, (struct item){ITEM_TEXT, .style = style, .text = copy}, height);
}

void column_write(struct text_column *column, struct text_piece text, struct text_style style,
                  double height)
{
    add_text(column, text, style, height);
    column->x += text_width(text, style.font);
}

void column_badge(struct text_column *column, const char *text, double type_size, double height)
{
    column_draw(column,
                (struct item){ITEM_BADGE, .style.font.size = type_size,
                              .size = times(badge_size(text), type_size),
                              .text = cli_need(strdup(text))},
                height);
}

static double row_height(const struct text_line *line, struct font font)
{
    return greater(line->height / USUAL_SCALE, font.size * TEXT_LEADING);
}

void column_paragraph(struct text_column *column, const char *text, struct text_style style,
                      double max_height)
{
    const double left = column->x, width = (column->width - left) * USUAL_SCALE * SLACK;
    struct text_lines lines;
    for (;;) {
        lines = wrap_text(text, scaled(style.font, USUAL_SCALE), width, BREAK_ANYWHERE);
        if (lines.count * row_height(lines.all, style.font) <= max_height ||
            style.font.size <= LEAST_SIZE)
            break;
        style.font.size = greater(style.font.size * 0.9, LEAST_SIZE);
        free(lines.all);
    }
    for (const struct text_line *line = lines.all; *text && line < lines.all + lines.count;
         line++) {
        add_text(column, line->text, style, row_height(line, style.font));
        column->items[column->count - 1].runs_on = line > lines.all;
        column->y += row_height(line, style.font);
    }
    free(lines.all);
    column->x = 0;
}

double cell_width_for(const char *text, struct font font)
{
    return ceil(text_width(whole_text(text), font) / SLACK);
}

/* Writes one line of each cell that has so many. False if none has. */
static bool add_line_of_cells(struct text_column *column, const struct text_cell cells[],
                              const struct text_lines lines[], int count, int line)
{
    double height = 0;
    for (int i = 0; i < count; i++)
        if (line < lines[i].count)
            height = greater(height, row_height(&lines[i].all[line], cells[i].style.font));
    for (int i = 0; i < count; i++)
        if (line < lines[i].count) {
            column->x = cells[i].left;
            add_text(column, lines[i].all[line].text, cells[i].style, height);
            column->items[column->count - 1].runs_on = line > 0;
        }
    column->x = 0;
    column->y += height;
    return height > 0;
}

void column_cells(struct text_column *column, const struct text_cell cells[], int count,
                  const char *rule_ink)
{
    struct text_lines *lines = cli_need(array_new(count, sizeof *lines));
    for (int i = 0; i < count; i++)
        if (*cells[i].text)
            lines[i] = wrap_text(cells[i].text, scaled(cells[i].style.font, USUAL_SCALE),
                                 cells[i].width * USUAL_SCALE * SLACK, BREAK_ANYWHERE);
    column_draw(
        column,
        (struct item){ITEM_BAR, .style.ink = rule_ink, .size = {column->width, 0.5}, .drop = -0.7},
        0);
    for (int line = 0; add_line_of_cells(column, cells, lines, count, line); line++)
        continue;
    for (int i = 0; i < count; i++)
        free(lines[i].all);
    free(lines);
}

struct rows take_rows(struct rows *rest, double height)
{
    struct rows taken = {rest->first, rest->first};
    while (taken.end < rest->end && taken.end->bottom - taken.first->top <= height)
        taken.end++;
    while (taken.end < rest->end && taken.end > taken.first && taken.end[-1].top == taken.end->top)
        taken.end--;
    const struct item *start = taken.end;
    while (start < rest->end && start > taken.first &&
           (start->runs_on || start[-1].top == start->top))
        start--;
    rest->first = taken.end = start > taken.first ? start : taken.end;
    return taken;
}

static void put_symbol(FILE *out, const struct item *item, double scale)
{
    const struct point inches = times(item->size, scale / POINTS_PER_INCH);
    if (item->kind == ITEM_BADGE) {
        put_badge_style(out, item->text, scaled(item->style.font, scale).size);
    } else if (item->kind == ITEM_ARROWHEAD) {
        put_arrowhead_style(out, item->size.x / 2 * scale, 0, item->style.ink);
    } else if (item->kind == ITEM_CHAMBER) {
        put_chamber_style(out, style_of(item->contents), false, item->size.x / 2 * scale);
        fputs(" label=\"\"", out);
    } else {
        fprintf(out,
                " shape=box style=filled penwidth=0 color=\"%s\" width=%.3f height=%.3f label=\"\"",
                item->style.ink, inches.x, inches.y);
    }
}

/* Graphviz places text by its centre, so a straight margin needs the width at this very size. */
static void put_item(struct dot_page *canvas, const struct item *item, struct point origin)
{
    FILE *out = canvas->out;
    const bool is_text = item->kind == ITEM_TEXT;
    const struct font font = scaled(item->style.font, canvas->scale);
    const double width =
        is_text ? measure_text(whole_text(item->text), font).width / canvas->scale : item->size.x;
    const struct point centre = {origin.x + item->left + width / 2,
                                 canvas->height - origin.y - (item->top + item->bottom) / 2 -
                                     item->drop};
    const char *class = is_text ? "text" : "legend";
    fprintf(out, "%s_%d [class=%s pos=\"", class, ++canvas->nodes, class);
    put_point(out, times(centre, canvas->scale));
    fputc('"', out);
    if (is_text) {
        fprintf(out, " shape=plain fixedsize=false fontsize=%.0f fontcolor=\"%s\" label=<",
                font.size, item->style.ink);
        put_markup(out, whole_text(item->text), font.face);
        fputc('>', out);
    } else {
        put_symbol(out, item, canvas->scale);
    }
    fputs("]\n", out);
}

void put_rows(struct dot_page *canvas, struct rows rows, struct point corner)
{
    for (const struct item *item = rows.first; item < rows.end; item++)
        put_item(canvas, item, (struct point){corner.x, corner.y - rows.first->top});
}
