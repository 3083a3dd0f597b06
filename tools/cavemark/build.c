#include "build.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "cavemark/intake/assemble.h"
#include "cavemark/intake/found_programs.h"
#include "cavemark/run/pinning.h"
#include "cavemark/run/programs.h"
#include "common/cli/short_list.h"
#include "common/files/path.h"

/* A build and a whole submission have so many times the limits of a turn. */
enum { BUILD_TURNS = 6, BUILD_OUTPUTS = 32, SUBMISSION_TURNS = 90 };

enum { MAX_TRIED = 8 /* programs of one submission */ };

struct marking *start_marking(const struct marking_job *job)
{
    return marking_new(job->scheme->assignment,
                       seconds_now() + (double)SUBMISSION_TURNS * job->options->limits.seconds);
}

struct test_workers workers_for(const struct build *build, const char *run)
{
    const struct marking_job *job = build->job;
    return (struct test_workers){
        build->place,
        build->folder,
        {run, .limits = job->options->limits, .own_cave = job->submission->own_cave},
        1,
        1};
}

static void forget_build(struct build *build)
{
    free(build->place);
    free(build->folder);
    free(build->command);
    free(build->attempt.output);
}

/* Builds a fresh copy of the source, unless the last was built by the same command. */
static void build_with(struct build *build, const char *command)
{
    if (build->place && strcmp(command ? command : "", build->command ? build->command : "") == 0)
        return;
    if (build->place)
        scratch_remove(build->place);
    forget_build(build);
    build->place = cli_need(text_format("%s/%02d", build->job->scratch, build->number++));
    build->folder = path_join(build->place, "build");
    build->command = command ? cli_need(strdup(command)) : NULL;
    mkdir(build->place, 0700);
    copy_work(build->source, build->folder,
              &(struct omissions){.paths = build->job->options->own_files});
    build->attempt =
        (struct attempt){build->command, build->folder, .limits = build->job->options->limits};
    build->attempt.limits.seconds *= (double)BUILD_TURNS;
    build->attempt.limits.kilobytes_out *= BUILD_OUTPUTS;
    build->is_built = !command || attempt_run(&build->attempt);
    if (!pinning_prepare(build->folder))
        worker_fail("cannot write in %s", build->folder);
}

static bool starts(const struct build *build, const char *run)
{
    struct marking *marking = start_marking(build->job);
    const struct test_workers workers = workers_for(build, run);
    run_tests(&workers, marking, only(0));
    return marking->results[0].verdict == VERDICT_PASSED || marking->results[0].is_worked_round;
}

static _Noreturn void give_up_on(const struct found_program *const programs[], int count)
{
    struct short_list names = {0};
    for (int i = 0; i < count; i++) {
        FILE *out = short_list_next(&names);
        if (out)
            fputs(programs[i]->name, out);
    }
    worker_give_up("it has several programs that could be the game: %s", short_list_close(&names));
}

/* Returns the one program that starts, or NULL if none does. The unlikely ones are tried only if no
 * other starts. `are_built` if they are what the last build made. */
static const struct found_program *
find_starter(struct build *build, const struct found_programs *programs, bool are_built)
{
    const struct found_program *starters[MAX_TRIED], *broken = NULL;
    int count = 0;
    for (int i = 0; i < programs->count; i++) {
        const struct found_program *program = &programs->items[i];
        if (program->is_unlikely && (i >= MAX_TRIED || (count > 0 && !starters[0]->is_unlikely)))
            break;
        if (i == MAX_TRIED)
            worker_give_up("it has more than %d programs that could be the game", MAX_TRIED);
        build_with(build, program->build);
        if (!are_built && !build->is_built)
            broken = broken || program->is_unlikely ? broken : program;
        else if (starts(build, program->run))
            starters[count++] = program;
    }
    if (count > 1)
        give_up_on(starters, count);
    if (count == 1 && broken && !build->doubt)
        build->doubt =
            cli_need(text_format("%s was marked, but %s may be the game, and does not build",
                                 starters[0]->name, broken->name));
    return count ? starters[0] : NULL;
}

/* A build that fails may have made the game all the same, as when a Makefile goes on to run it.
 * Returns whether the game is found. */
static bool take_what_is_built(struct build *build, const char *command)
{
    build_with(build, command);
    struct found_programs made = programs_built(build->source, build->folder, command);
    const struct found_program *game =
        build->is_built && made.count == 1 ? made.items : find_starter(build, &made, true);
    if (!game && build->is_built && made.count > 0)
        game = made.items;
    build->is_built |= game != NULL;
    build->run = game ? cli_need(strdup(game->run)) : NULL;
    found_programs_free(&made);
    return game;
}

/* The files' names show a text entry, a lone report or a source with the wrong ending. */
static _Noreturn void give_up_for_source(const char *source)
{
    const struct list files = list_files(source);
    worker_give_up("it has no source in C, C++, Java or Python%s%.200s",
                   files.count ? ", only " : "", list_join(&files, ", "));
}

/* The teacher's own build takes the place of each program's. */
static void take_from_source(struct build *build, const struct source_files *sources,
                             const char *given)
{
    struct found_programs programs = programs_in_source(sources);
    if (programs.count == 0)
        give_up_for_source(build->source);
    for (int i = 0; given && i < programs.count; i++) {
        free(programs.items[i].build);
        programs.items[i].build = cli_need(strdup(given));
    }
    const struct found_program *game =
        programs.count > 1 ? find_starter(build, &programs, false) : NULL;
    game = game ? game : programs.items;
    build_with(build, game->build);
    build->run = cli_need(strdup(game->run));
    found_programs_free(&programs);
}

static void find_game(struct build *build, const char *given)
{
    struct source_files sources = sources_read(build->source);
    char *make = given ? NULL : make_command(&sources);
    if (!(given || make) || !take_what_is_built(build, given ? given : make)) {
        const bool has_failed = make && !build->is_built;
        if (has_failed)
            blame_setup_for_output(&build->attempt);
        take_from_source(build, &sources, given);
        if (has_failed && build->is_built && !build->doubt)
            build->doubt = cli_need(strdup("its Makefile fails, so it was built without that"));
    }
    free(make);
    sources_free(&sources);
}

/* pyenv's python3 is a script, which takes five times as long to start as Python does. So the
 * folder of the real one is put first on PATH, as that script would put it. */
static void pass_over_shim(const struct build *build)
{
    char *program = strstr(build->run, "python") ? find_program("python3") : NULL;
    struct attempt asking = {"python3 -I -c 'import sys; print(sys.executable)'", build->folder,
                             .limits = build->job->options->limits};
    if (program && strstr(program, "/shims/") && attempt_run(&asking) &&
        strrchr(asking.output, '/')) {
        char *path =
            cli_need(text_format("%.*s:%s", (int)(strrchr(asking.output, '/') - asking.output),
                                 asking.output, getenv("PATH")));
        if (*path == '/')
            setenv("PATH", path, 1);
        free(path);
    }
    free(asking.output);
    free(program);
}

struct build build_game(const struct marking_job *job, const char *source)
{
    const struct commands given = commands_given(job->options);
    struct build build = {job, .source = source};
    if (given.run) {
        build_with(&build, given.build);
        build.run = cli_need(strdup(given.run));
    } else {
        find_game(&build, given.build);
    }
    pass_over_shim(&build);
    return build;
}

void build_free(struct build *build)
{
    forget_build(build);
    free(build->run);
    free(build->doubt);
}
