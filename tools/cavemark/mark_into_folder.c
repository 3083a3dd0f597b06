#include "mark_into_folder.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/array.h"
#include "base/text.h"
#include "cavemark/intake/download.h"
#include "cavemark/results_folder/entry_files.h"
#include "cavemark/results_folder/placing.h"
#include "cavemark/results_folder/publish.h"
#include "cavemark/run/scratch.h"
#include "cavemark/run/worker.h"
#include "class/systems/bundle.h"
#include "common/files/path.h"
#include "kept_options.h"
#include "mark_class.h"
#include "own_caves.h"
#include "sandbox.h"

struct folder_run {
    struct cavemark_options *options;
    struct results_folder folder;
    struct readable readable;
    struct own_caves caves;
    char *incoming;
    struct works works;  /* from outside the folder */
    struct works stored; /* the source of each entry that is to be marked as it stands */
    struct work_placing placing;
    struct class class; /* with a submission for each of the placing's tasks */
};

/* A glob may well take in the roster, the results, or the files at their top. Feedback is named
 * just as a download is. */
static bool is_own_file(const struct folder_run *run, const char *path)
{
    char *real = path_target(path), *parent = path_folder(real);
    const struct list *own = &run->options->own_files;
    const bool is_own = list_has(own, real) ||
                        (list_has(own, parent) &&
                         (starts_with(path_name(real), "feedback") || !archive_ending(real)));
    free(real);
    free(parent);
    return is_own;
}

/* With no roster, --student is all the name that the work has. */
static bool heed_student(struct folder_run *run)
{
    const struct list *students = &run->options->students;
    if (students->count > 0 && run->works.count > 1) {
        cli_remark("--student is for one submission, and %s has the work of %d",
                   run->options->paths[0], run->works.count);
        return false;
    }
    if (students->count > 0 && run->works.count == 1 && !run->folder.listed) {
        origin_free(&run->works.items->origin);
        run->works.items->origin = plain_origin(students->items[0], students->items[0]);
    }
    return true;
}

static bool read_works(struct folder_run *run)
{
    const struct cavemark_options *options = run->options;
    const char **paths = cli_need(array_new(options->path_count, sizeof *paths));
    int count = 0;
    for (int i = 0; i < options->path_count; i++)
        if (entry_at(&run->folder, options->paths[i]) == NOBODY &&
            !is_own_file(run, options->paths[i]))
            paths[count++] = options->paths[i];
    bool is_read =
        read_submissions(&run->works, &(struct intake){paths, count, run->incoming, count == 1}) &&
        heed_student(run) && !stop_signal();
    for (int i = 0; is_read && i < run->works.count; i++)
        if (!(is_read = !run->works.items[i].is_absent))
            cli_remark("%s: %s", run->works.items[i].label, run->works.items[i].fault);
    free(paths);
    return is_read;
}

static void place_all(struct folder_run *run)
{
    const struct cavemark_options *options = run->options;
    int *named = cli_need(array_new(options->path_count, sizeof *named));
    for (int i = 0; i < options->path_count; i++) /* before any folder is moved */
        named[i] = entry_at(&run->folder, options->paths[i]);
    place_unowned(&run->placing);
    for (int i = 0; i < options->path_count; i++)
        if (named[i] != NOBODY)
            place_entry(&run->placing, named[i]);
    place_works(&run->placing, &run->works);
    FOR_EACH_ENTRY (entry, &run->folder)
        if (options->again && options->path_count == 0 && has_text(entry->digest))
            place_entry(&run->placing, (int)(entry - run->folder.entries));
    free(named);
}

static const struct work *stored_work(struct folder_run *run, const struct entry *entry)
{
    char *source = result_path(&run->folder, entry, SOURCE_FOLDER);
    struct work *work = works_add(&run->stored, (struct work){.is_plain = true});
    work_add_piece(work, source, "");
    if (!is_folder(source))
        work->fault = cli_need(
            strdup(entry->submission.cause ? entry->submission.cause : "its source is gone"));
    free(source);
    return work;
}

static void make_class(struct folder_run *run)
{
    const int count = run->placing.count;
    run->class = (struct class){&run->folder.scheme,
                                cli_need(array_new(count, sizeof(struct submission))), count};
    run->stored = (struct works){cli_need(array_new(count, sizeof(struct work))),
                                 .capacity = count}; /* so that none moves */
    for (int i = 0; i < count; i++) {
        const struct task *task = &run->placing.tasks[i];
        const struct entry *entry = &run->folder.entries[task->entry];
        run->class.submissions[i] =
            (struct submission){entry->folder, task->work ? task->work : stored_work(run, entry),
                                cli_need(text_format("%s/source-%d", run->incoming, i)),
                                cli_need(text_format("%s/failures-%d", run->incoming, i)),
                                .own_cave = own_cave_of(&run->caves, entry)};
    }
}

/* The failures of a whole class are for the report, and not for the terminal. */
static void take_submission(void *context, struct submission *submission)
{
    struct folder_run *run = context;
    const struct task *task = &run->placing.tasks[submission - run->class.submissions];
    if (task->may_be_older && submission->state == MARKED) {
        char *review = submission->review;
        submission->review = cli_need(
            text_format("it replaces work that was given with --student, which may be newer%s%s",
                        *review ? "; " : "", review));
        free(review);
    }
    note_arrival(&run->placing, task, is_folder(submission->source));
    run->placing.has_trouble |=
        !take_marks(&run->folder, &run->folder.entries[task->entry], submission);
    show_marks(run->options->json      ? print_json
               : run->class.count == 1 ? print_text
                                       : print_score,
               submission, &run->folder.scheme);
}

static enum exit_status mark_and_publish(struct folder_run *run)
{
    place_all(run);
    make_class(run);
    const bool is_marked = mark_class(&run->class, run->options, take_submission, run);
    enum exit_status status = is_marked ? sum_up(&run->class) : EXIT_TROUBLE;
    if (run->placing.unchanged > 0)
        cli_remark("%d %s marked before; --again marks work again", run->placing.unchanged,
                   plural(run->placing.unchanged, "submission was", "submissions were"));
    if (run->caves.is_open && run->options->path_count == 0 && !run->options->again)
        cli_remark("the set is remembered; --again plays each student's own cave");
    for (int i = 0; i < run->placing.count; i++) {
        if (run->class.submissions[i].state == WAITING)
            note_interruption(&run->placing, &run->placing.tasks[i]);
        if (status == EXIT_DONE && run->folder.entries[run->placing.tasks[i].entry].doubt)
            status = EXIT_FAULT;
    }
    return publish(&run->folder) != EXIT_DONE || run->placing.has_trouble ? EXIT_TROUBLE : status;
}

/* Everything that can be refused is, before the folder is made or changed. */
static bool prepare(struct folder_run *run)
{
    struct cavemark_options *options = run->options;
    if (run->folder.is_new && options->path_count == 0 && !options->text[OPTION_ROSTER]) {
        cli_remark("%s has no results yet; name the submissions to mark", run->folder.path);
        return false;
    }
    const bool marks = options->path_count > 0 || options->again,
               is_set_given = options->text[OPTION_SET];
    return load_with_options(&run->folder, options) && are_students_known(&run->placing) &&
           can_publish(&run->folder) &&
           (!has_text(options->text[OPTION_SET]) || !(marks || is_set_given) ||
            own_caves_open(&run->caves, options->text[OPTION_SET],
                           run->folder.scheme.assignment)) &&
           (!marks || sandbox_plan(&run->readable, options));
}

static enum exit_status work_in_folder(struct folder_run *run)
{
    run->incoming = result_path(&run->folder, NULL, INCOMING_FOLDER);
    scratch_remove(run->incoming);
    const bool is_ready = (mkdir(run->incoming, 0700) == 0 ||
                           cli_failure(run->incoming, CAVE_IO_ERROR) == EXIT_DONE) &&
                          read_works(run) && results_save(&run->folder) == EXIT_DONE;
    const enum exit_status status = is_ready ? mark_and_publish(run) : EXIT_TROUBLE;
    scratch_remove(run->incoming);
    if (!is_ready && run->folder.is_new)
        rmdir(run->folder.path);
    return status;
}

enum exit_status mark_into_folder(struct cavemark_options *options)
{
    struct folder_run run = {options,
                             .placing = {&run.folder, &options->students, .again = options->again}};
    const bool is_ready = results_open(&run.folder, options->text[OPTION_RESULTS]) == EXIT_DONE &&
                          prepare(&run) && results_create(&run.folder) == EXIT_DONE;
    const enum exit_status status = is_ready ? work_in_folder(&run) : EXIT_TROUBLE;
    class_free(&run.class);
    works_free(&run.works);
    works_free(&run.stored);
    free(run.placing.tasks);
    free(run.incoming);
    own_caves_close(&run.caves);
    readable_free(&run.readable);
    results_close(&run.folder);
    return status;
}
