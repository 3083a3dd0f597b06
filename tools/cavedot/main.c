/* cavedot: draws caves as answer keys and handouts. */
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/array.h"
#include "base/text.h"
#include "common/cli.h"
#include "common/input.h"
#include "common/output.h"
#include "common/progress.h"
#include "graphviz.h"
#include "options.h"
#include "text_metrics.h"

enum { MAX_DRAWN_CHAMBERS = 10000 };

static int name_length(const char *format)
{
    return (int)strcspn(format, ":");
}

static bool is_in_pixels(const char *format)
{
    return format_is_among(format, " bmp gif jpe jpeg jpg png tif tiff wbmp webp ");
}

static bool is_binary(const char *picture, size_t length)
{
    size_t valid;
    return memchr(picture, '\0', length) ||
           (text_validate(picture, length, &valid) && valid < length);
}

static enum exit_status deliver(const char *picture, size_t length, const char *format,
                                const char *output)
{
    if (is_standard_stream(output) && isatty(STDOUT_FILENO) && is_binary(picture, length)) {
        cli_remark("%s is not for a terminal: use -o FILE, or redirect it", format);
        return EXIT_TROUBLE;
    }
    return output_bytes(output, picture, length);
}

static enum exit_status render(const struct options *options, const struct map *map,
                               const char *path, const char *output)
{
    const char *usual_title = is_standard_stream(path) ? "Standard input" : path;
    char *title = cli_need(text_escaped(options->title ? options->title : usual_title));
    char *dot = compose_page(map, title, options->paper, is_in_pixels(options->format));
    size_t length;
    char *picture = graphviz_render(dot, options->format, &length);
    const enum exit_status status =
        picture ? deliver(picture, length, options->format, output) : EXIT_TROUBLE;
    graphviz_discard(picture);
    free(dot);
    free(title);
    return status;
}

static enum exit_status draw_report(const struct options *options, const struct cave_report *report,
                                    const char *path, const char *output)
{
    if (report->cave && cave_size(report->cave) > MAX_DRAWN_CHAMBERS) {
        cli_remark("%s: %d chambers are too many to draw: the limit is 10,000", path,
                   cave_size(report->cave));
        return EXIT_FAULT;
    }
    if (report->listed > 0) /* it would blink the progress line even with none */
        print_findings(stderr, path, report);
    if (!report->cave || cave_size(report->cave) == 0) {
        cli_remark("%s: not drawn, since it could not be read as a cave", path);
        return EXIT_FAULT;
    }
    struct page_facts facts = page_facts_of(report, options->rules, options->view);
    struct map map;
    const enum exit_status status = map_init(&map, &facts, options->engine)
                                        ? render(options, &map, path, output)
                                        : EXIT_TROUBLE;
    map_free(&map);
    page_facts_free(&facts);
    return status;
}

static enum exit_status draw_file(const struct options *options, const char *path,
                                  const char *output)
{
    struct cave_report *report =
        input_read_cave(path, &(struct cave_read_options){.rules = options->rules});
    const enum exit_status status =
        report ? draw_report(options, report, path, output) : EXIT_TROUBLE;
    cave_report_free(report);
    return status;
}

static enum exit_status draw_operand(const struct options *options, const char *path)
{
    char beside[PATH_MAX + sizeof options->format]; /* cut short only if `path` cannot be opened */
    snprintf(beside, sizeof beside, "%s.%.*s", path, name_length(options->format), options->format);
    return draw_file(options, path, options->beside_input ? beside : options->output);
}

/* fdp orders nodes by their addresses, so a file gets the picture that it would get alone only if
 * it finds the heap as it was at the start. */
static enum exit_status draw_in_child(const struct options *options, const char *path)
{
    const pid_t child = fork();
    if (child == 0)
        _exit((int)draw_operand(options, path));
    int ending;
    if (child < 0 || waitpid(child, &ending, 0) < 0)
        return cli_failure(path, CAVE_IO_ERROR);
    if (WIFEXITED(ending))
        return (enum exit_status)WEXITSTATUS(ending);
    cli_remark("%s: not drawn: %s", path, strsignal(WTERMSIG(ending)));
    return EXIT_TROUBLE;
}

int main(int argc, char *argv[])
{
    const struct options options = read_options(argc, argv);
    const bool apart = options.engine && options.file_count > 1;
    int worst = EXIT_DONE;
    for (int i = 0; i < options.file_count; i++) /* a picture must not replace a later one either */
        guard_input(options.files[i], FILE_CAVE);
    progress_begin("drawing", options.file_count);
    for (int i = 0; i < options.file_count; i++) {
        const char *path = options.files[i];
        worst = max_int(worst, (int)(apart ? draw_in_child : draw_operand)(&options, path));
        progress_advance();
    }
    text_metrics_free();
    graphviz_stop();
    return cli_finish((enum exit_status)worst);
}
