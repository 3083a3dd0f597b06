/* cavedot: draws caves as answer keys, proofs, quizzes and handouts, and lists quizzes' answers. */
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "answers.h"
#include "base/array.h"
#include "cavedot/render/graphviz.h"
#include "common/cli/progress.h"
#include "output.h"
#include "picture_file.h"

enum { MAX_AHEAD = 16 };

/* Graphviz draws one page at a time, so the other processors arrange the maps that come next. */
static enum exit_status draw_all(const struct cavedot_options *options,
                                 const struct source sources[], int count)
{
    const int ahead = (int)clamp(2.0 * (double)sysconf(_SC_NPROCESSORS_ONLN), 1, MAX_AHEAD);
    struct drawing drawings[MAX_AHEAD];
    struct printer printer = {.options = options};
    int worst = EXIT_DONE;
    for (int done = 0, begun = 0; done < count; done++) {
        for (; begun < min_int(done + ahead, count); begun++)
            drawing_begin(&drawings[begun % ahead], options, &sources[begun]);
        struct drawing *drawing = &drawings[done % ahead];
        drawing_await(drawing);
        if (drawing->status == EXIT_DONE)
            drawing->status = print_drawing(&printer, drawing);
        worst = max_int(worst, (int)drawing->status);
        drawing_free(drawing);
        progress_advance();
    }
    return (enum exit_status)max_int(worst, (int)finish_printing(&printer));
}

static enum exit_status draw_in_child(const struct cavedot_options *options,
                                      const struct source *source)
{
    const pid_t child = fork();
    if (child == 0)
        _exit((int)draw_all(options, source, 1));
    int ending;
    if (child < 0 || waitpid(child, &ending, 0) < 0)
        return cli_failure(source->path, CAVE_IO_ERROR);
    if (WIFEXITED(ending))
        return (enum exit_status)WEXITSTATUS(ending);
    cli_remark("%s: not drawn: %s", source->path, strsignal(WTERMSIG(ending)));
    return EXIT_TROUBLE;
}

/* Draws each cave in a process of its own. The fdp engine orders nodes by their addresses, so a
 * file gets the picture that it would get alone only if fdp finds the heap as it was at the
 * start. */
static enum exit_status draw_apart(const struct cavedot_options *options,
                                   const struct sources *sources)
{
    int worst = EXIT_DONE;
    for (int i = 0; i < sources->count; i++) {
        worst = max_int(worst, (int)draw_in_child(options, &sources->all[i]));
        progress_advance();
    }
    return (enum exit_status)worst;
}

static enum exit_status draw(const struct cavedot_options *options, const struct sources *sources)
{
    const bool is_list = options->view->is_list, are_several = sources->count > 1 && !is_list;
    if (are_several && !options->beside_input && !options->setup.has_pages)
        cli_usage_error("several caves need -O, for a picture beside each, or -o FILE.pdf");
    const bool is_one_pdf = options->setup.has_pages && !options->beside_input;
    const struct file_kind kind = picture_kind(options);
    if (!guard_allows(options->output, &kind) ||
        (is_list && !is_kept_from_students(options->output)) ||
        (is_one_pdf && !may_take_binary(options->output, "pdf")))
        return EXIT_TROUBLE;
    progress_begin("drawing", sources->count);
    if (is_list)
        return list_answers(options, sources);
    return are_several && options->beside_input && options->engine
               ? draw_apart(options, sources)
               : draw_all(options, sources->all, sources->count);
}

int main(int argc, char *argv[])
{
    const struct cavedot_options options = read_options(argc, argv);
    struct sources sources = {0};
    const int listed = (int)list_sources(&sources, &options);
    const int drawn = (int)draw(&options, &sources);
    sources_free(&sources);
    text_metrics_free();
    graphviz_stop();
    return cli_finish((enum exit_status)max_int(listed, drawn));
}
