/* cavemark: marks students' programs against an assignment, whatever their wording. */
#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/array.h"
#include "cavemark/results/keep.h"
#include "cavemark/results/marks_file.h"
#include "cavemark/run/worker.h"
#include "common/cli/progress.h"
#include "common/files/output.h"
#include "common/files/path.h"
#include "mark_class.h"
#include "sandbox.h"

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
static bool can_give_results(const struct cavemark_options *options, const struct class *class,
                             struct scheme *scheme)
{
    return can_write(options->output, &marks_kind) &&
           can_write(options->gradescope, &gradescope_kind) &&
           (!options->output ||
            marks_file_is_sound(options->output, options->weights ? NULL : scheme)) &&
           (!options->keep || keep_prepare(options->keep, class));
}

static struct class class_new(const struct cavemark_options *options, const struct scheme *scheme)
{
    const int count = options->folder_count;
    struct class class = {scheme, cli_need(array_new(count, sizeof *class.submissions)), count};
    char **names = cli_need(array_new(count, sizeof *names));
    shorten_names(options->folders, count, names);
    for (int i = 0; i < count; i++)
        class.submissions[i] = (struct submission){options->folders[i], .student.folder = names[i]};
    free(names);
    return class;
}

static void class_free(struct class *class)
{
    for (struct submission *next = class->submissions; next < class->submissions + class->count;
         next++) {
        for (int test = 0; next->marks && test < class->scheme->assignment->count; test++)
            free(next->marks[test].detail);
        free(next->marks);
        student_free(&next->student);
        free(next->cause);
        free(next->review);
    }
    free(class->submissions);
}

static void show_text(const struct submission *submission, const struct scheme *scheme)
{
    progress_erase();
    print_text(submission, scheme);
    fflush(stdout);
}

static void show_json(const struct submission *submission, const struct scheme *scheme)
{
    progress_erase();
    print_json(submission, scheme);
    fflush(stdout);
}

static void show_nothing(const struct submission *submission, const struct scheme *scheme)
{
    (void)submission, (void)scheme;
}

/* A run that found none of its folders, or finished none, has nothing to add to the marks. */
static enum exit_status write_results(const struct class *class,
                                      const struct cavemark_options *options)
{
    bool has_news = false;
    for (int i = 0; i < class->count; i++)
        has_news |= class->submissions[i].state != WAITING &&
                    access(class->submissions[i].folder, F_OK) == 0;
    enum exit_status status =
        has_news && options->output ? marks_file_update(options->output, class) : EXIT_DONE;
    if (options->gradescope && class->submissions->state == MARKED &&
        output_write(options->gradescope, &gradescope_kind, write_gradescope, class) != EXIT_DONE)
        status = EXIT_TROUBLE;
    return status;
}

static enum exit_status conclude(const struct class *class, const struct cavemark_options *options)
{
    int marked = 0, full = 0, flagged = 0;
    bool has_trouble = write_results(class, options) != EXIT_DONE;
    for (const struct submission *next = class->submissions;
         next < class->submissions + class->count; next++) {
        const struct tally tally = tally_of(next, class->scheme);
        marked += next->state == MARKED;
        full += next->state == MARKED && tally.score == tally.max_score;
        flagged += needs_review(next);
        has_trouble |= next->state != MARKED || next->has_lost_evidence;
    }
    if (class->count > 1 || stop_signal())
        cli_remark("%smarked %d of %d: %d with full marks, and %d for a person to look at",
                   stop_signal() ? "stopped; " : "", marked, class->count, full, flagged);
    return has_trouble ? EXIT_TROUBLE : full < marked ? EXIT_FAULT : EXIT_DONE;
}

static enum exit_status mark(const struct cavemark_options *options, struct class *class)
{
    const bool is_taken = (options->output && is_standard_output(options->output)) ||
                          (options->gradescope && is_standard_output(options->gradescope));
    workers_prepare();
    const enum exit_status status = mark_class(class, options,
                                               is_taken        ? show_nothing
                                               : options->json ? show_json
                                                               : show_text)
                                        ? conclude(class, options)
                                        : EXIT_TROUBLE;
    if (stop_signal()) { /* so that a script which ran this stops too */
        fflush(stdout);
        signal(stop_signal(), SIG_DFL);
        raise(stop_signal());
    }
    return status;
}

static enum exit_status prepare_and_mark(struct cavemark_options options, struct scheme *scheme)
{
    struct readable readable = {0};
    struct class class = class_new(&options, scheme);
    options.limits.sandbox = options.is_unconfined ? NULL : &readable;
    const bool is_ready = (options.is_unconfined || sandbox_plan(&readable, &options)) &&
                          can_give_results(&options, &class, scheme);
    const enum exit_status status = is_ready ? mark(&options, &class) : EXIT_TROUBLE;
    class_free(&class);
    readable_free(&readable);
    return status;
}

int main(int argc, char *argv[])
{
    struct cavemark_options options = parse_options(argc, argv);
    struct scheme scheme = {options.assignment, .chosen = options.chosen};
    enum exit_status status = weights_read(&scheme, options.weights) ? EXIT_DONE : EXIT_TROUBLE;
    if (status == EXIT_DONE && options.lists)
        weights_list(&scheme);
    else if (status == EXIT_DONE)
        status = prepare_and_mark(options, &scheme);
    list_free(&options.allowed);
    return cli_finish(status);
}
