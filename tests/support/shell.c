/* Files, and the programs run from a shell in a scratch folder. */
#include "support/support.h"

#include <limits.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/text.h"

extern char **environ;

static char source[PATH_MAX], scratch[PATH_MAX], last_line[8192];
static struct outcome last;

char *read_text(const char *path)
{
    FILE *in = fopen(path, "r");
    if (!in)
        fail_now(path, __FILE__, __LINE__);
    fseek(in, 0, SEEK_END);
    const size_t length = (size_t)ftell(in);
    rewind(in);
    char *text = calloc(length + 1, 1);
    require(text && fread(text, 1, length, in) == length);
    fclose(in);
    return text;
}

void write_text(const char *path, const char *text)
{
    FILE *out = fopen(path, "w");
    require(out);
    fputs(text, out);
    require(fclose(out) == 0);
}

static int shell(const char *script, const char *argument)
{
    char *const argv[] = {"sh", "-c", (char *)script, "sh", (char *)argument, NULL};
    pid_t child;
    int status;
    require(posix_spawnp(&child, "sh", NULL, NULL, argv, environ) == 0);
    require(waitpid(child, &status, 0) == child);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

static void set_variable(const char *name, char *value)
{
    require(value && setenv(name, value, 1) == 0);
    free(value);
}

int enter_scratch_folder(void **state)
{
    (void)state;
    char build[PATH_MAX];
    const char *other = getenv("PROGRAM_FOLDER");
    require(getcwd(source, sizeof source) && realpath(other ? other : BUILD_FOLDER, build));
    set_variable("PATH", text_format("%s:%s", build, getenv("PATH")));
    set_variable("SOURCE", strdup(source));
    set_variable("CAVES", text_format("%s/caves", source));
    require(snprintf(scratch, sizeof scratch, "%s/scratch-XXXXXX", build) < PATH_MAX);
    require(mkdtemp(scratch) && chdir(scratch) == 0);
    set_variable("SCRATCH", strdup(scratch));
    return shell("mkdir \"$1\"", "work") || chdir("work");
}

static void forget_last(void)
{
    free(last.out);
    free(last.err);
    last = (struct outcome){0};
}

int leave_scratch_folder(void **state)
{
    (void)state;
    forget_last();
    return chdir(source) || shell("rm -rf \"$1\"", scratch);
}

static char *read_captured(const char *name)
{
    char *path = text_format("%s/%s", scratch, name);
    char *text = read_text(path);
    free(path);
    return text;
}

const struct outcome *run(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(last_line, sizeof last_line, format, arguments);
    va_end(arguments);
    require(length < (int)sizeof last_line);
    forget_last();
    last.status = shell("eval \"$1\" </dev/null >\"$SCRATCH/out\" 2>\"$SCRATCH/err\"", last_line);
    last.out = read_captured("out");
    last.err = read_captured("err");
    return &last;
}

const struct outcome *check_status(const struct outcome *outcome, int status, const char *file,
                                   int line)
{
    if (outcome->status == status)
        return outcome;
    print_error("exit %d, not %d:\n%.400s%.400s", outcome->status, status, outcome->out,
                outcome->err);
    fail_now(last_line, file, line);
}
