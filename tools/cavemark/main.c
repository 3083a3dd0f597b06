/* cavemark: marks students' programs against the grenade assignment, whatever their wording. */
#include <errno.h>
#include <libgen.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/array.h"
#include "base/text.h"
#include "cavemark/run/worker.h"
#include "cavemark/tests/catalogue.h"
#include "class.h"
#include "common/output.h"
#include "common/progress.h"
#include "keep.h"

/* Results may go in a folder that is marked, but not over a student's file. */
static bool is_submitted(const char *path, const struct options *options)
{
    const char *ending = strrchr(path, '.');
    char real[PATH_MAX], folder[PATH_MAX];
    if ((ending && (strcasecmp(ending, ".csv") == 0 || strcasecmp(ending, ".json") == 0)) ||
        !realpath(path, real))
        return false;
    for (int i = 0; i < options->folder_count; i++)
        if (realpath(options->folders[i], folder) && strncmp(real, folder, strlen(folder)) == 0 &&
            real[strlen(folder)] == '/') {
            cli_remark("will not overwrite %s, which is part of a submission", path);
            return true;
        }
    return false;
}

/* Asked first, so that a slip does not cost a whole class's marking. */
static bool can_write(const char *path, const struct options *options)
{
    if (!path || is_standard_output(path))
        return true;
    if (!guard_allows(path, FILE_RESULT) || is_submitted(path, options))
        return false;
    struct stat file;
    char *copy = cli_need(strdup(path));
    const bool exists = stat(path, &file) == 0;
    errno = EISDIR;
    const bool is_possible = *path && !(exists && S_ISDIR(file.st_mode)) &&
                             access(exists ? path : dirname(copy), W_OK) == 0;
    if (!is_possible)
        cli_remark("cannot write %s: %s", path, strerror(errno));
    free(copy);
    return is_possible;
}

static bool can_keep(const char *folder)
{
    char *path = folder ? cli_need(text_format("%s/.", folder)) : NULL;
    const bool is_possible =
        !path || (make_folders(path) == EXIT_DONE &&
                  (access(path, W_OK) == 0 || !cli_failure(folder, CAVE_IO_ERROR)));
    free(path);
    return is_possible;
}

static struct class enrol(const struct options *options, const struct scheme *scheme)
{
    const int count = options->folder_count;
    struct class class = {scheme, cli_need(array_new(count, sizeof *class.submissions)), count};
    char **names = cli_need(array_new(count, sizeof *names));
    shorten_names(options->folders, count, names);
    for (int i = 0; i < count; i++)
        class.submissions[i] = (struct submission){options->folders[i], .short_name = names[i]};
    free(names);
    return class;
}

static void dismiss(struct class *class)
{
    for (struct submission *next = class->submissions; next < class->submissions + class->count;
         next++) {
        for (int test = 0; next->marks && test < catalogue.count; test++)
            free(next->marks[test].detail);
        free(next->marks);
        free(next->short_name);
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

/* Earlier marks are not replaced by a run that has none. */
static enum exit_status conclude(const struct class *class, const struct options *options)
{
    int marked = 0, full = 0, flagged = 0;
    for (int i = 0; i < class->count; i++) {
        const struct tally tally = tally_of(&class->submissions[i], class->scheme);
        const bool is_marked = class->submissions[i].state == MARKED;
        marked += is_marked;
        full += is_marked && tally.score == tally.max_score;
        flagged += needs_review(tally);
    }
    if (class->count > 1 || stop_signal())
        cli_remark("%smarked %d of %d: %d with full marks, and %d for a person to look at",
                   stop_signal() ? "stopped; " : "", marked, class->count, full, flagged);
    enum exit_status status = marked < class->count ? EXIT_TROUBLE
                              : full < marked       ? EXIT_FAULT
                                                    : EXIT_DONE;
    if (marked > 0 && options->output &&
        output_write(options->output, FILE_RESULT, write_csv, class) != EXIT_DONE)
        status = EXIT_TROUBLE;
    if (marked > 0 && options->gradescope &&
        output_write(options->gradescope, FILE_RESULT, write_gradescope, class) != EXIT_DONE)
        status = EXIT_TROUBLE;
    return status;
}

static enum exit_status mark(const struct options *options, const struct scheme *scheme)
{
    if (!can_write(options->output, options) || !can_write(options->gradescope, options) ||
        !can_keep(options->keep))
        return EXIT_TROUBLE;
    const bool is_taken = (options->output && is_standard_output(options->output)) ||
                          (options->gradescope && is_standard_output(options->gradescope));
    struct class class = enrol(options, scheme);
    workers_prepare();
    mark_class(&class, options, is_taken ? show_nothing : options->json ? show_json : show_text);
    const enum exit_status status = conclude(&class, options);
    dismiss(&class);
    if (stop_signal()) { /* so that a script which ran this stops too */
        fflush(stdout);
        signal(stop_signal(), SIG_DFL);
        raise(stop_signal());
    }
    return status;
}

int main(int argc, char *argv[])
{
    const struct options options = parse_options(argc, argv);
    struct scheme scheme = {.chosen = options.chosen};
    if (!weights_read(&scheme.weights, &options))
        return EXIT_TROUBLE;
    if (options.lists)
        weights_list(&scheme.weights, scheme.chosen);
    return cli_finish(options.lists ? EXIT_DONE : mark(&options, &scheme));
}
