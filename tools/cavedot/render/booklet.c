#include "cavedot/render/booklet.h"

#include <cairo-pdf.h>

#include "cavedot/render/graphviz.h"
#include "common/cli/cli.h"

static cairo_status_t gather(void *stream, const unsigned char *bytes, unsigned length)
{
    return fwrite(bytes, 1, length, stream) == length ? CAIRO_STATUS_SUCCESS
                                                      : CAIRO_STATUS_NO_MEMORY;
}

/* Returns a recording of the page, or NULL if Graphviz fails. Graphviz finishes the surface that it
 * is given, which would end a PDF. So it gets one to throw away, and what it draws is caught in a
 * group on top of that. */
static cairo_pattern_t *record(const char *dot, struct point size)
{
    cairo_surface_t *decoy = cairo_recording_surface_create(
        CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){0, 0, ceil(size.x), ceil(size.y)});
    cairo_t *cairo = cairo_create(decoy);
    cairo_push_group(cairo);
    cairo_pattern_t *page = cairo_pattern_create_for_surface(cairo_get_group_target(cairo));
    const bool drew = graphviz_draw(dot, cairo);
    cairo_destroy(cairo);
    cairo_surface_destroy(decoy);
    if (drew)
        return page;
    cairo_pattern_destroy(page);
    return NULL;
}

static void open_pdf(struct booklet *booklet)
{
    booklet->pdf = cairo_pdf_surface_create_for_stream(gather, buffer_open(&booklet->bytes), 1, 1);
    cairo_pdf_surface_set_metadata(booklet->pdf, CAIRO_PDF_METADATA_CREATE_DATE, "");
}

static void add_bookmark(struct booklet *booklet, const char *name)
{
    char link[32];
    snprintf(link, sizeof link, "page=%d pos=[0 0]", booklet->pages);
    cairo_pdf_surface_add_outline(booklet->pdf, CAIRO_PDF_OUTLINE_ROOT, name, link, 0);
}

bool booklet_add(struct booklet *booklet, const char *dot, struct point size, const char *bookmark)
{
    cairo_pattern_t *page = record(dot, size);
    if (!page)
        return false;
    if (booklet->pages++ == 0)
        open_pdf(booklet);
    cairo_pdf_surface_set_size(booklet->pdf, round(size.x), round(size.y));
    cairo_t *cairo = cairo_create(booklet->pdf);
    cairo_set_source(cairo, page);
    cairo_paint(cairo);
    cairo_show_page(cairo);
    cairo_destroy(cairo);
    cairo_pattern_destroy(page);
    if (bookmark)
        add_bookmark(booklet, bookmark);
    return true;
}

bool booklet_close(struct booklet *booklet)
{
    if (booklet->pages == 0)
        return false;
    cairo_surface_finish(booklet->pdf);
    const cairo_status_t status = cairo_surface_status(booklet->pdf);
    cairo_surface_destroy(booklet->pdf);
    buffer_close(&booklet->bytes);
    if (status != CAIRO_STATUS_SUCCESS)
        cli_remark("cannot make the PDF: %s", cairo_status_to_string(status));
    return status == CAIRO_STATUS_SUCCESS;
}
