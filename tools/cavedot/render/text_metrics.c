#include "cavedot/render/text_metrics.h"

#include <math.h>
#include <string.h>

#include <pango/pangocairo.h>

#include "base/array.h"
#include "common/cli/cli.h"

/* Graphviz sets text in whole pixels, at 96 to the inch. */
#define PIXELS_PER_INCH 96
#define PANGO_UNITS (PANGO_SCALE * PIXELS_PER_INCH / 72.0)

static PangoLayout *layout;

struct text_piece whole_text(const char *text)
{
    return (struct text_piece){text, (int)strlen(text)};
}

static PangoLayout *new_layout(void)
{
    PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_FULL);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_ON);
    pango_cairo_context_set_font_options(context, options);
    pango_cairo_context_set_resolution(context, PIXELS_PER_INCH);
    cairo_font_options_destroy(options);
    PangoLayout *made = pango_layout_new(context);
    g_object_unref(context);

    PangoAttrList *attributes = pango_attr_list_new();
    pango_attr_list_insert(attributes, pango_attr_insert_hyphens_new(FALSE));
    pango_layout_set_attributes(made, attributes);
    pango_attr_list_unref(attributes);
    return made;
}

/* A negative `width` is no limit. */
static void lay_out(struct text_piece text, struct font font, int width, PangoWrapMode mode)
{
    if (!layout)
        layout = new_layout();
    PangoFontDescription *wanted = pango_font_description_new();
    pango_font_description_set_family_static(wanted, TYPEFACE);
    pango_font_description_set_size(wanted, (int)(font.size * PANGO_SCALE));
    if (font.face != FACE_PLAIN)
        pango_font_description_set_weight(wanted, PANGO_WEIGHT_BOLD);
    if (font.face == FACE_SLANTED)
        pango_font_description_set_style(wanted, PANGO_STYLE_ITALIC);
    pango_layout_set_font_description(layout, wanted);
    pango_font_description_free(wanted);
    pango_layout_set_width(layout, width);
    pango_layout_set_wrap(layout, mode);
    pango_layout_set_text(layout, text.start, text.length);
}

static struct text_line line_of(struct text_piece text, PangoRectangle extent)
{
    while (text.length > 0 && text.start[text.length - 1] == ' ')
        text.length--;
    return (struct text_line){text, extent.width / PANGO_UNITS, extent.height / PANGO_UNITS};
}

struct text_line measure_text(struct text_piece text, struct font font)
{
    PangoRectangle extent;
    lay_out(text, font, -1, PANGO_WRAP_WORD);
    pango_layout_get_extents(layout, NULL, &extent);
    return line_of(text, extent);
}

struct text_lines wrap_text(const char *text, struct font font, double width, enum breaks breaks)
{
    lay_out(whole_text(text), font, (int)fmax(width * PANGO_UNITS, 0),
            breaks == BREAK_ANYWHERE ? PANGO_WRAP_WORD_CHAR : PANGO_WRAP_WORD);
    struct text_lines lines = {
        cli_need(array_new(pango_layout_get_line_count(layout), sizeof *lines.all)), 0};
    for (const GSList *link = pango_layout_get_lines_readonly(layout); link; link = link->next) {
        PangoLayoutLine *line = link->data;
        PangoRectangle extent;
        pango_layout_line_get_extents(line, NULL, &extent);
        lines.all[lines.count++] =
            line_of((struct text_piece){text + line->start_index, line->length}, extent);
    }
    return lines;
}

const char *direction_mark(struct text_piece text)
{
    bool has_english = false;
    for (int i = 0; i < text.length; i++)
        has_english |= g_ascii_isalpha(text.start[i]);
    if (!has_english || (unsigned char)*text.start < 0x80)
        return "";
    lay_out(text, (struct font){FACE_PLAIN, 32}, -1, PANGO_WRAP_WORD);
    return pango_layout_get_line_readonly(layout, 0)->resolved_dir == PANGO_DIRECTION_RTL ? "\u200E"
                                                                                          : "";
}

bool has_fonts_for(const char *text)
{
    lay_out(whole_text(text), (struct font){FACE_PLAIN, 32}, -1, PANGO_WRAP_WORD);
    return pango_layout_get_unknown_glyphs_count(layout) == 0;
}

void text_metrics_free(void)
{
    if (layout)
        g_object_unref(layout);
}
