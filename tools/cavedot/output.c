#include "output.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "cavedot/page/page.h"
#include "cavedot/render/graphviz.h"
#include "common/files/output.h"
#include "picture_file.h"

#define MM_PER_POINT (25.4 / POINTS_PER_INCH)

enum { MAX_REMARKS = 5 /* of one kind, before the rest are only counted */ };

static void check_title_fonts(const char *name, const struct heading *heading)
{
    const char *const titles[] = {heading->title, heading->details};
    for (int i = 0; i < 2; i++)
        if (!has_fonts_for(titles[i]))
            cli_remark("%s: no font has all the characters of the title '%s', so it shows boxes",
                       name, titles[i]);
}

static void check_fonts(const struct drawing *drawing, bool has_heading)
{
    const struct source *source = drawing->source;
    const struct cave *cave = drawing->facts.cave;
    if (has_heading)
        check_title_fonts(source->path, &source->heading);
    int lacking = 0;
    for (int chamber = 0; chamber < cave->size; chamber++) {
        const char *name = cave_name(cave, chamber);
        char number[16] = "";
        if (!drawing->facts.view->hides_numbers)
            snprintf(number, sizeof number, "%d, ", number_of(&drawing->facts, chamber));
        if (!has_fonts_for(name) && lacking++ < MAX_REMARKS)
            cli_remark("%s: no font has all the characters of %s %s'%s', so it shows boxes",
                       source->path, drawing->facts.words->chamber, number, name);
    }
    if (lacking > MAX_REMARKS)
        cli_remark("%s: the same goes for %d more", source->path, lacking - MAX_REMARKS);
}

static void check_list_fonts(const char *name, const struct answer_list *list)
{
    check_title_fonts(name, &list->heading);
    int lacking = 0;
    for (const struct answer_row *row = list->rows; row < list->rows + list->count; row++)
        for (enum row_field field = 0; field < FIELD_COUNT; field++)
            if (!has_fonts_for(row->fields[field]) && lacking++ < MAX_REMARKS)
                cli_remark("%s: no font has all the characters of '%s', so it shows boxes", name,
                           row->fields[field]);
    if (lacking > MAX_REMARKS)
        cli_remark("%s: the same goes for %d more", name, lacking - MAX_REMARKS);
}

static void check_paper(struct printer *printer, const char *path, const struct page_layout *layout)
{
    const bool is_tiny = layout->least_type < LEAST_POINTS;
    const bool is_fitted =
        printer->options->setup.paper == PAPER_FIT || layout->outcome == PAGE_IS_LARGER;
    const struct point mm = times(paper_size(layout), MM_PER_POINT);
    if ((layout->outcome == PAGE_FITS && !is_tiny) || printer->misfits++ >= MAX_REMARKS)
        return;
    if (layout->outcome != PAGE_FITS)
        cli_remark("%s: the page outgrows the paper, at %.0f x %.0f mm, %s", path, mm.x, mm.y,
                   layout->outcome == PAGE_IS_LONGER
                       ? "since only a PDF can run on to another"
                       : "so as to keep its type at 6 points; --paper a4 shrinks it instead");
    if (is_tiny)
        cli_remark("%s: the page outgrows the paper, so its type shrinks to %.1f points%s", path,
                   floor(10 * layout->least_type) / 10,
                   is_fitted ? "" : "; --paper fit keeps it at 6 or more");
}

static bool is_binary(const char *picture, size_t length)
{
    size_t valid;
    return memchr(picture, '\0', length) ||
           (text_validate(picture, length, &valid) && valid < length);
}

bool may_take_binary(const char *output, const char *format)
{
    const bool is_terminal = is_standard_stream(output) && isatty(STDOUT_FILENO);
    if (is_terminal)
        cli_remark("%s is not for a terminal: use -o FILE, or redirect it", format);
    return !is_terminal;
}

static enum exit_status deliver(const struct cavedot_options *options, const char *output,
                                const char *picture, size_t length)
{
    const struct file_kind kind = picture_kind(options);
    return output_bytes(output, &kind, picture, length);
}

static enum exit_status deliver_booklet(struct printer *printer, const char *output)
{
    struct booklet *booklet = &printer->booklet;
    enum exit_status status = booklet->pages > 0 ? EXIT_TROUBLE : EXIT_DONE;
    if (booklet_close(booklet))
        status = deliver(printer->options, output, booklet->bytes.text, booklet->bytes.length);
    free(booklet->bytes.text);
    *booklet = (struct booklet){0};
    return status;
}

static enum exit_status print_pages(struct printer *printer, struct pages *pages, const char *name,
                                    const char *bookmark)
{
    bool drew = true;
    for (char *dot; drew && (dot = compose_next_page(pages)) != NULL; free(dot))
        drew = booklet_add(&printer->booklet, dot, paper_size(pages->layout),
                           pages->count == 1 ? bookmark : NULL);
    if (!drew)
        cli_remark("%s: not drawn", name);
    return drew ? EXIT_DONE : EXIT_TROUBLE;
}

static enum exit_status print_picture(struct pages *pages, const struct cavedot_options *options,
                                      const char *output)
{
    const char *format = options->format;
    char *dot = compose_next_page(pages);
    size_t length;
    char *picture = graphviz_render(dot, format, &length);
    enum exit_status status = EXIT_TROUBLE;
    if (picture && (!is_binary(picture, length) || may_take_binary(output, format)))
        status = deliver(options, output, picture, length);
    graphviz_discard(picture);
    free(dot);
    return status;
}

enum exit_status print_drawing(struct printer *printer, const struct drawing *drawing)
{
    const struct cavedot_options *options = printer->options;
    const struct source *source = drawing->source;
    char *beside = options->beside_input ? picture_path_for(source->path, options) : NULL;
    if (options->beside_input && !beside)
        return EXIT_TROUBLE;
    struct page_layout layout = plan_page(&options->setup, &drawing->map, &source->heading);
    check_fonts(drawing, !options->setup.bare);
    check_paper(printer, source->path, &layout);
    struct pages pages = {&options->setup, &drawing->map, &source->heading, .layout = &layout};
    enum exit_status status =
        options->setup.has_pages
            ? print_pages(printer, &pages, source->path, source->bookmark)
            : print_picture(&pages, options, beside ? beside : options->output);
    if (beside && deliver_booklet(printer, beside) != EXIT_DONE)
        status = EXIT_TROUBLE;
    free(beside);
    page_layout_free(&layout);
    return status;
}

enum exit_status print_list(struct printer *printer, const struct answer_list *list)
{
    const struct cavedot_options *options = printer->options;
    const char *name = options->view->name;
    struct page_layout layout = plan_list(&options->setup, list);
    check_list_fonts(name, list);
    check_paper(printer, name, &layout);
    struct pages pages = {&options->setup, .layout = &layout};
    const enum exit_status status = options->setup.has_pages
                                        ? print_pages(printer, &pages, name, NULL)
                                        : print_picture(&pages, options, options->output);
    page_layout_free(&layout);
    return status;
}

enum exit_status finish_printing(struct printer *printer)
{
    if (printer->misfits > MAX_REMARKS)
        cli_remark("%d more caves outgrow the paper", printer->misfits - MAX_REMARKS);
    return deliver_booklet(printer, printer->options->output);
}
