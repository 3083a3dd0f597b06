#include "pen.h"

#include "graphviz.h"
#include "style.h"

void pen_open_node(struct pen *pen, const char *kind, struct point offset)
{
    const struct point centre = {pen->x + offset.x, -(pen->y + offset.y)};
    fprintf(pen->out, "%s_%d [class=%s pos=\"", kind, ++pen->nodes, kind);
    put_point(pen->out, plus(pen->origin, times(centre, pen->scale)));
    fputc('"', pen->out);
}

void pen_write(struct pen *pen, struct span text, struct text_style style, double height)
{
    if (pen->out && text.length > 0) {
        /* Graphviz places text by its centre, so a straight margin needs the true width. */
        const struct font scaled = {style.font.face, style.font.size * pen->scale};
        const double width = text_exact_width(text, scaled) / pen->scale;
        pen_open_node(pen, "text", (struct point){width / 2, height / 2});
        fprintf(pen->out, " shape=plain fixedsize=false fontsize=%.1f fontcolor=\"%s\" label=<",
                scaled.size, style.ink);
        put_markup(pen->out, text, scaled.face);
        fputs(">]\n", pen->out);
    }
    pen->x += text_width(text, style.font);
}

static bool fits_in(int lines, const char *text, double width, struct font font, enum breaks breaks)
{
    while (*text && lines-- > 0)
        take_line(&text, width, font, breaks);
    return !*text;
}

void pen_paragraph(struct pen *pen, const char *text, struct text_style style, enum breaks breaks,
                   double max_height)
{
    const double left = pen->x, width = pen->width - left;
    const double leading = greater(text_leading(text, style.font.face), TEXT_LEADING);
    while (!fits_in((int)(max_height / leading / style.font.size), text, width, style.font, breaks))
        style.font.size *= 0.95;
    const double height = style.font.size * leading;
    while (*text) {
        pen->x = left;
        pen_write(pen, take_line(&text, width, style.font, breaks), style, height);
        pen->y += height;
    }
    pen->x = 0;
}
