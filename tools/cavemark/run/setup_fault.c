#include "cavemark/run/setup_fault.h"

#include <limits.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include "base/array.h"
#include "base/text.h"
#include "cavemark/run/environment.h"
#include "cavemark/run/programs.h"
#include "cavemark/run/scratch.h"
#include "cavemark/run/shown_text.h"
#include "cavemark/run/worker.h"
#include "common/files/path.h"
#include "common/files/replace.h"

/* Shells and wrappers exit with these when they cannot start a program. */
enum { CANNOT_WRAP = 125, CANNOT_EXECUTE, CANNOT_FIND };

enum { LEAST_FREE_BYTES = 1 << 20 };

bool attempt_run(struct attempt *attempt)
{
    struct process *process = &attempt->process;
    process_start(process, &(struct launch){attempt->command, attempt->folder, attempt->limits,
                                            .has_input = attempt->typed});
    if (attempt->typed) {
        process_type(process, attempt->typed);
        process_await_reading(process);
    } else {
        process_await_exit(process);
    }
    attempt->output = shown_text(process->output, process->length);
    process_stop(process);
    return process->state == PROCESS_EXITED && process->code == 0;
}

static int exit_status_of(const struct attempt *attempt)
{
    return attempt->process.state == PROCESS_EXITED ? attempt->process.code : 0;
}

static bool is_closed(const struct attempt *attempt, const char *path)
{
    char *real = attempt->limits.sandbox && *path == '/' ? realpath(path, NULL) : NULL;
    const bool is_shut =
        real && !readable_has(attempt->limits.sandbox, real) && !path_is_within(real, "/dev");
    free(real);
    return is_shut;
}

static void blame_if_closed(const struct attempt *attempt, const char *path)
{
    if (is_closed(attempt, path))
        worker_give_up("the sandbox keeps programs from %s; open it with --allow-read", path);
}

static void blame_if_unusable(const struct attempt *attempt, const char *name)
{
    char *program = find_program(name);
    if (!program)
        worker_give_up("%s is not installed, or is not on PATH", name);
    blame_if_closed(attempt, program);
    free(program);
}

/* A shell says that a script is not found when its interpreter is not. */
static void check_interpreter(const struct attempt *attempt, const char *script)
{
    char *path = path_join(attempt->folder, script), interpreter[256];
    FILE *in = is_executable(path) ? fopen(path, "r") : NULL;
    if (in && fscanf(in, "#! %255[^ \n]", interpreter) == 1 &&
        is_language_tool(path_name(interpreter)))
        blame_if_unusable(attempt, interpreter);
    if (in)
        fclose(in);
    free(path);
}

/* `name` is what the output says is missing or forbidden. */
static void judge_complaint(const struct attempt *attempt, const struct list *words,
                            const char *name, bool is_about_a_command)
{
    const bool is_bare = !strchr(name, '/'), is_teachers = list_has(words, name);
    char *program = is_bare ? find_program(name) : NULL;
    if (!is_bare && *name != '/')
        check_interpreter(attempt, name);
    else if (program)
        blame_if_closed(attempt, program);
    else if (is_language_tool(path_name(name)) || (is_teachers && is_about_a_command))
        blame_if_unusable(attempt, name);
    else if (is_teachers && !is_bare)
        worker_give_up("the command cannot use %s, which is absent or outside the sandbox", name);
    free(program);
}

/* Looks for lines such as "sh: 1: gcc-99: not found" and "env: 'python': No such file". */
static void read_complaints(const struct attempt *attempt, const struct list *words)
{
    static const char *const complaints[] = {": not found", ": command not found", ": No such file",
                                             ": Permission denied", ": bad interpreter"};
    enum { OF_COMMANDS = 2 };
    for (int i = 0; i < COUNT_OF(complaints); i++)
        for (const char *end = attempt->output; (end = strstr(end, complaints[i])) != NULL; end++) {
            const char *start = end;
            while (start > attempt->output && !strchr(" \n", start[-1]) && end - start < PATH_MAX)
                start--;
            char *quoted = cli_need(strndup(start, (size_t)(end - start))), *rest;
            const char *name = strtok_r(quoted, "'`\"\u2018\u2019", &rest);
            if (name)
                judge_complaint(attempt, words, name,
                                i < OF_COMMANDS ||
                                    (exit_status_of(attempt) == CANNOT_FIND && !strchr(name, '.')));
            free(quoted);
        }
}

/* The first line of the output that has `phrase`, or NULL. The caller frees it. */
static char *line_with(const struct attempt *attempt, const char *phrase)
{
    const char *line = strstr(attempt->output, phrase);
    while (line && line > attempt->output && line[-1] != '\n')
        line--;
    return line ? cli_need(strndup(line, strcspn(line, "\n"))) : NULL;
}

static void blame_line_with(const struct attempt *attempt, const char *phrase, const char *cause)
{
    char *line = line_with(attempt, phrase);
    if (line)
        worker_give_up("%s: %s", cause, line);
    free(line);
}

/* Looks for a compiler's or linker's refusal of an option that the teacher's command has. */
static void check_options(const struct attempt *attempt)
{
    static const char *const refusals[] = {"unrecognized command", "unknown argument",
                                           "invalid value",        "unknown warning option",
                                           "invalid flag",         "cannot find -l"};
    struct list given = {0}, named = {0};
    list_split(&given, attempt->command, " \t\n;&|()'\"");
    for (int i = 0; i < COUNT_OF(refusals); i++) {
        char *line = line_with(attempt, refusals[i]);
        list_split(&named, line, " ;:'\u2018\u2019");
        free(line);
    }
    for (int i = 0; i < given.count; i++)
        if (*given.items[i] == '-' && list_has(&named, given.items[i]))
            worker_give_up("the compiler cannot use the command's option %s", given.items[i]);
    list_free(&given);
    list_free(&named);
}

void blame_setup_for_output(const struct attempt *attempt)
{
    static const char *const broken[] = {"error while loading shared libraries",
                                         "cannot execute 'cc1", "cannot execute \u2018cc1"};
    struct list words = {0};
    list_command_words(&words, attempt->command);
    blame_line_with(attempt, "No space left on device", "the disk is full");
    blame_line_with(attempt, "quota exceeded", "the disk is full");
    read_complaints(attempt, &words);
    for (int i = 0; i < COUNT_OF(broken); i++)
        blame_line_with(attempt, broken[i], "a toolchain is not whole");
    list_free(&words);
}

/* A file system that is mounted noexec denies that a program can be run. */
static void check_scratch(const struct attempt *attempt, const char *spare)
{
    struct statvfs disk;
    if (statvfs(attempt->folder, &disk) == 0 && disk.f_blocks > 0 &&
        (uint64_t)disk.f_bavail * disk.f_frsize < LEAST_FREE_BYTES)
        worker_give_up("the disk is full in %s; TMPDIR names another place", temporary_folder());
    if (!make_empty_file(spare, 0700))
        worker_fail("cannot write in %s", temporary_folder());
    if (exit_status_of(attempt) == CANNOT_EXECUTE && !is_executable(spare))
        worker_give_up("no program can be run in %s; TMPDIR names another place",
                       temporary_folder());
    unlink(spare);
}

static void check_variables(const char *command)
{
    static const char letters[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_";
    if (strstr(command, "~/"))
        worker_give_up("in the sandbox ~ is the scratch folder; write the path in full");
    for (const char *next = command; (next = strchr(next, '$')) != NULL;) {
        next += 1 + (next[1] == '{');
        char *name = cli_need(strndup(next, strspn(next, letters)));
        if (getenv(name) && !is_passed_on(name) && strcmp(name, "PWD") != 0 &&
            strcmp(name, "TMPDIR") != 0)
            worker_give_up("the sandbox withholds $%s; write its value in the command", name);
        free(name);
    }
}

/* A search path such as CPATH may lead to a course's library, or be left over from something else.
 * So a closed folder on it is blamed only if the output has that variable's symptom. */
static void check_search_paths(const struct attempt *attempt)
{
    static const struct {
        const char *variable, *symptom;
    } searches[] = {
        {"CPATH", ".h: Permission denied"},
        {"C_INCLUDE_PATH", ".h: Permission denied"},
        {"CPLUS_INCLUDE_PATH", ": Permission denied"},
        {"LIBRARY_PATH", "cannot find -l"},
        {"PYTHONPATH", "ModuleNotFoundError"},
        {"CLASSPATH", " does not exist"},
        {"CLASSPATH", "error reading"},
    };
    struct list paths = {0};
    for (int i = 0; i < COUNT_OF(searches); i++)
        if (strstr(attempt->output, searches[i].symptom))
            list_split(&paths, getenv(searches[i].variable), ":");
    for (int i = 0; i < paths.count; i++)
        blame_if_closed(attempt, paths.items[i]);
    list_free(&paths);
}

/* Gives up if `word` is a compiler or interpreter that cannot say its version. Java 8 takes just
 * one dash. */
static void check_toolchain(const struct attempt *attempt, const char *word)
{
    char *program = is_language_tool(path_name(word)) ? find_program(word) : NULL;
    if (!program)
        return;
    const bool is_java = strncmp(path_name(word), "java", 4) == 0;
    char *command = cli_need(text_format("'%s' -%sversion", word, is_java ? "" : "-"));
    struct attempt asking = {command, attempt->folder, .limits = attempt->limits};
    if (!attempt_run(&asking))
        worker_give_up("%s cannot start: %.*s", word, (int)strcspn(asking.output, "\n"),
                       asking.output);
    free(asking.output);
    free(command);
    free(program);
}

/* Whether the output has a word of the command that may be a student's file. The first word is the
 * wrapper itself, and does not count. */
static bool names_students_file(const char *output, const struct list *words)
{
    for (int i = 1; i < words->count; i++) {
        const char *word = words->items[i];
        if (!strchr("-/", *word) && strlen(word) > 2 && strstr(output, path_name(word)) &&
            strcmp(word, words->items[0]) != 0)
            return true;
    }
    return false;
}

static void check_wrapper(const struct attempt *attempt, const struct list *words,
                          const char *spare)
{
    const char *first = words->count ? words->items[0] : "", *output = attempt->output;
    const int status = exit_status_of(attempt);
    const bool is_students = *first != '/' && strchr(first, '/');
    char *program = find_program(first);
    const bool is_toolchain = program && is_language_tool(path_name(first));
    free(program);
    if (status == 0 || is_students || is_toolchain || names_students_file(output, words) ||
        (!*output && (status < CANNOT_WRAP || status > CANNOT_FIND)))
        return;
    struct attempt control = {attempt->command, spare, attempt->typed, .limits = attempt->limits};
    if (mkdir(spare, 0700) != 0)
        worker_fail("cannot write in %s", temporary_folder());
    attempt_run(&control);
    if (exit_status_of(&control) == status && strcmp(control.output, output) == 0)
        worker_give_up("%s fails with status %d, and does the same in an empty folder%s%.*s", first,
                       status, *output ? ": " : "", (int)strcspn(output, "\n"), output);
    free(control.output);
}

void blame_setup_for_failure(const struct attempt *attempt, const char *spare)
{
    struct list words = {0};
    list_command_words(&words, attempt->command);
    check_scratch(attempt, spare);
    if (attempt->limits.sandbox) {
        check_variables(attempt->command);
        check_search_paths(attempt);
        for (int i = 0; i < words.count; i++)
            blame_if_closed(attempt, words.items[i]);
    }
    blame_setup_for_output(attempt);
    check_options(attempt);
    for (int i = 0; i < words.count; i++)
        check_toolchain(attempt, words.items[i]);
    check_wrapper(attempt, &words, spare);
    list_free(&words);
}
