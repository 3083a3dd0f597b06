#include "mark_paths.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/array.h"
#include "cavemark/intake/download.h"
#include "cavemark/results/keep.h"
#include "cavemark/results/marks_file.h"
#include "cavemark/run/scratch.h"
#include "class/folder_name.h"
#include "common/files/output.h"
#include "common/files/path.h"
#include "mark_class.h"
#include "sandbox.h"

struct printing {
    print_fn *print; /* or NULL, if standard output is taken by a file */
    const struct scheme *scheme;
};

static bool can_write(const char *path, const struct file_kind *kind)
{
    if (!path || is_standard_output(path))
        return true;
    if (!guard_allows(path, kind))
        return false;
    struct stat file;
    char *folder = path_folder(path);
    const bool exists = stat(path, &file) == 0;
    errno = EISDIR;
    const bool is_possible =
        *path && !(exists && S_ISDIR(file.st_mode)) && access(exists ? path : folder, W_OK) == 0;
    if (!is_possible)
        cli_remark("cannot write %s: %s", path, strerror(errno));
    free(folder);
    return is_possible;
}

/* Whether the results can be written. It is asked before marking, so that a slip does not cost a
 * whole class's marking. */
static bool can_give_results(const char *const text[], const struct class *class,
                             struct scheme *scheme)
{
    if (text[OPTION_GRADESCOPE] && class->count > 1) {
        cli_remark("--gradescope is for one submission at a time");
        return false;
    }
    return can_write(text[OPTION_OUTPUT], &marks_kind) &&
           can_write(text[OPTION_GRADESCOPE], &gradescope_kind) &&
           (!text[OPTION_OUTPUT] ||
            marks_file_is_sound(text[OPTION_OUTPUT], scheme, !text[OPTION_WEIGHTS])) &&
           (!text[OPTION_KEEP] || keep_prepare(text[OPTION_KEEP], class));
}

/* Under --keep, a submission's folder has the end of its path that tells it from the others. */
static struct class class_of(const struct works *works, const struct scheme *scheme,
                             const char *keep)
{
    struct class class = {scheme, cli_need(array_new(works->count, sizeof *class.submissions)),
                          works->count};
    const char **paths = cli_need(array_new(works->count, sizeof *paths));
    char **names = cli_need(array_new(works->count, sizeof *names));
    for (int i = 0; i < works->count; i++)
        paths[i] = works->items[i].is_typed ? works->items[i].label : "";
    shorten_names(paths, works->count, names);
    for (int i = 0; i < works->count; i++) {
        const struct work *work = &works->items[i];
        char *name = names[i] ? names[i] : folder_for(work->origin.label);
        class.submissions[i] =
            (struct submission){work->label, work, .keep = keep ? path_join(keep, name) : NULL};
        free(name);
    }
    free(paths);
    free(names);
    return class;
}

static void show(void *context, struct submission *submission)
{
    const struct printing *printing = context;
    if (printing->print)
        show_marks(printing->print, submission, printing->scheme);
}

/* A run that found none of its submissions, or finished none, has nothing to add to the marks. */
static enum exit_status write_results(const struct class *class, const char *output,
                                      const char *gradescope)
{
    bool has_news = false;
    for (int i = 0; i < class->count; i++)
        has_news |=
            class->submissions[i].state != WAITING && !class->submissions[i].work->is_absent;
    enum exit_status status = has_news && output ? marks_file_update(output, class) : EXIT_DONE;
    if (gradescope && class->submissions->state == MARKED &&
        output_write(gradescope, &gradescope_kind, write_gradescope, class) != EXIT_DONE)
        status = EXIT_TROUBLE;
    return status;
}

static enum exit_status mark(struct class *class, const struct cavemark_options *options)
{
    const char *output = options->text[OPTION_OUTPUT],
               *gradescope = options->text[OPTION_GRADESCOPE];
    const bool is_taken =
        (output && is_standard_output(output)) || (gradescope && is_standard_output(gradescope));
    struct printing printing = {is_taken        ? NULL
                                : options->json ? print_json
                                                : print_text,
                                class->scheme};
    if (!mark_class(class, options, show, &printing))
        return EXIT_TROUBLE;
    const enum exit_status written = write_results(class, output, gradescope),
                           marked = sum_up(class);
    return written > marked ? written : marked;
}

enum exit_status mark_paths(struct cavemark_options *options)
{
    struct scheme scheme;
    settle_options(options, &scheme);
    if (!weights_read(&scheme, options->text[OPTION_WEIGHTS]))
        return EXIT_TROUBLE;
    struct readable readable = {0};
    struct works works = {0};
    char *scratch = scratch_new();
    const bool is_read =
        sandbox_plan(&readable, options) &&
        read_submissions(&works,
                         &(struct intake){options->paths, options->path_count, .scratch = scratch});
    struct class class = class_of(&works, &scheme, options->text[OPTION_KEEP]);
    const enum exit_status status = is_read && can_give_results(options->text, &class, &scheme)
                                        ? mark(&class, options)
                                        : EXIT_TROUBLE;
    if (scratch)
        scratch_remove(scratch);
    free(scratch);
    class_free(&class);
    works_free(&works);
    readable_free(&readable);
    return status;
}
