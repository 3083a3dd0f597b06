/* The module's one entry. */
#include <locale.h>
#include <stdlib.h>
#include <string.h>

#include "jobs.h"

/* There are no files to write: the cave is the job's answer. */
static enum exit_status answer_cave(const char *path, const struct cave *cave)
{
    (void)path;
    return cave_write(cave, stdout) == CAVE_OK ? EXIT_DONE : EXIT_TROUBLE;
}

static enum exit_status run_cavegen(int argc, char *argv[])
{
    const struct cavegen_options options = parse_options(argc, argv);
    struct input_files files = {0};
    if (options.count || options.roster)
        cli_usage_error("the page makes no sets");
    const enum exit_status status = input_files_read(&files, &options);
    return status == EXIT_DONE ? write_one(&options, &files, answer_cave) : status;
}

static const struct {
    const char *name;
    int least_arguments;
    enum exit_status (*run)(int argc, char *argv[]);
} jobs[] = {
    {"about", 0, describe_library}, {"cavegen", 0, run_cavegen},    {"wumpus", 0, start_game},
    {"obey", 0, obey_lines},        {"reveal", 1, reveal_cave},     {"check", 2, check_draft},
    {"grade", 2, grade_draft},      {"draw", 3, draw_draft},        {"repair", 2, repair_draft},
    {"edit", 4, edit_chamber},      {"open", 2, check_picked_file},
};

bool fits_page(int chambers)
{
    if (chambers > MOST_CHAMBERS)
        cli_remark("the page takes caves of up to %d chambers, and this one has %d", MOST_CHAMBERS,
                   chambers);
    return chambers <= MOST_CHAMBERS;
}

/* Runs one job, and returns its exit status. `words` holds `count` strings, end to end. It must
 * outlast the call, since a game's options go on pointing into it. */
__attribute__((export_name("run"))) int run(char *words, int count);

int run(char *words, int count)
{
    static const struct program page = {.name = "wumpus"};
    cli_start(&page);
    setlocale(LC_CTYPE, "C.UTF-8"); /* or wasi-libc's iconv takes any bytes for UTF-8 */
    char **argv = cli_need(array_new(count + 1, sizeof *argv));
    for (int i = 0; i < count; i++, words += strlen(words) + 1)
        argv[i] = words;
    int job = 0;
    while (job < COUNT_OF(jobs) &&
           (count <= jobs[job].least_arguments || strcmp(argv[0], jobs[job].name) != 0))
        job++;
    if (job == COUNT_OF(jobs))
        cli_usage_error("the page asked for a job that there is not");
    const enum exit_status status = jobs[job].run(count, argv);
    free(argv);
    return cli_finish(status);
}
