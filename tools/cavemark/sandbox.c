#include "sandbox.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/array.h"
#include "cavemark/run/confine.h"
#include "cavemark/run/environment.h"
#include "cavemark/run/programs.h"
#include "cavemark/run/scratch.h"
#include "cavemark/run/setup_fault.h"
#include "cavemark/run/worker.h"
#include "class/student.h"
#include "common/files/path.h"
#include "common/files/replace.h"

/* The folder above a submission holds the others, whether or not this run marks them. */
static void list_private(struct readable *readable, const struct cavemark_options *options)
{
    const char *const paths[] = {".", getenv("HOME"), temporary_folder(),
                                 has_text(options->text[OPTION_SET]) ? options->text[OPTION_SET]
                                                                     : NULL};
    for (int i = 0; i < COUNT_OF(paths); i++)
        readable_keep_private(readable, paths[i]);
    for (int i = 0; i < options->own_files.count; i++)
        readable_keep_private(readable, options->own_files.items[i]);
    for (int i = 0; i < options->path_count; i++) {
        char *folder = path_target(options->paths[i]), *above = path_folder(folder);
        readable_keep_private(readable, folder);
        readable_keep_private(readable, above);
        free(folder);
        free(above);
    }
}

bool sandbox_plan(struct readable *readable, struct cavemark_options *options)
{
    if (options->is_unconfined)
        return true;
    struct list allowed = {0}, words = {0};
    bool is_planned = true;
    options->limits.sandbox = readable;
    list_private(readable, options);
    list_split(&allowed, options->text[OPTION_ALLOW_READ], "\n");
    for (int i = 0; is_planned && i < allowed.count; i++)
        is_planned = readable_allow(readable, allowed.items[i]);
    list_command_words(&words, options->text[OPTION_BUILD]);
    list_command_words(&words, options->text[OPTION_RUN]);
    readable_open_usual(readable, &words);
    list_free(&allowed);
    list_free(&words);
    hide_inherited_files();
    return is_planned;
}

struct probe {
    struct limits limits;
    char *folder, *cause;
};

static void expect_of_shell(const struct probe *probe, const char *command, const char *otherwise)
{
    struct attempt shell = {command, probe->folder, .limits = probe->limits};
    if (!attempt_run(&shell))
        worker_give_up("in a trial, %s. %.*s", otherwise, (int)strcspn(shell.output, "\n"),
                       shell.output);
    free(shell.output);
}

static void try_sandbox(void *context)
{
    const struct probe *probe = context;
    worker_report_to(probe->cause);
    if (!confine_worker())
        worker_fail("cannot start %s", confiner_name);
    expect_of_shell(probe, "/bin/sh -c ': >own' && : <own",
                    "a program could not work in its own folder");
    expect_of_shell(probe, "! (: <../other) && ! (: >../other) && ! (: >../new)",
                    "a program reached outside its folder");
}

/* The files are there beforehand, so that a full disk is not taken for a broken sandbox. */
static bool make_files(const char *scratch, const char *folder)
{
    char *own = path_join(folder, "own"), *other = path_join(scratch, "other");
    const bool are_made =
        mkdir(folder, 0700) == 0 && make_empty_file(own, 0600) && make_empty_file(other, 0600);
    free(own);
    free(other);
    return are_made;
}

static bool passes_trial(struct probe *probe)
{
    int status = -1;
    const pid_t worker = worker_start(try_sandbox, probe);
    if (worker > 0 && waitpid(worker, &status, 0) == worker && status == 0)
        return true;
    if (stop_signal())
        return false;
    cli_remark("this system cannot confine students' code: %s",
               *probe->cause ? probe->cause : "the trial did not finish");
    cli_remark("nothing was marked. --no-sandbox runs that code as you, which is only for a "
               "container that has nothing to lose");
    return false;
}

bool sandbox_works(struct limits limits, int *no_room)
{
    char *cause = shared_new(CAUSE_ROOM), *scratch = scratch_new();
    struct probe probe = {limits, scratch ? path_join(scratch, "build") : NULL, cause};
    *no_room = scratch && make_files(scratch, probe.folder) ? 0 : errno;
    const bool works = !*no_room && passes_trial(&probe);
    if (scratch)
        scratch_remove(scratch);
    free(scratch);
    free(probe.folder);
    shared_free(cause, CAUSE_ROOM);
    return works;
}
