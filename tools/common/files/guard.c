#include "common/files/guard.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/table.h"
#include "common/cli/cli.h"
#include "common/files/path.h"
#include "format/formats.h"
#include "format/resemblance.h"

struct file_identity {
    uint64_t device, inode;
};

static struct table inputs[INPUT_TYPES];

/* Identifies the file at `path`, or the one behind `stream` for "-". False unless it is a file or a
 * pipe, since only those have anything to lose: a terminal is both read and written. */
static bool identify(const char *path, int stream, struct file_identity *identity)
{
    struct stat file;
    if ((is_standard_stream(path) ? fstat(stream, &file) : stat(path, &file)) != 0)
        return false;
    *identity = (struct file_identity){(uint64_t)file.st_dev, file.st_ino};
    return S_ISREG(file.st_mode) || S_ISFIFO(file.st_mode);
}

void guard_input(const char *path, enum input_type type)
{
    struct file_identity file;
    if (identify(path, STDIN_FILENO, &file))
        cli_need_memory(table_add(&inputs[type], &file, sizeof file) >= 0);
}

bool is_input(const char *path, enum input_type type)
{
    struct file_identity file;
    return identify(path, STDOUT_FILENO, &file) &&
           table_find(&inputs[type], &file, sizeof file) >= 0;
}

/* Any text may be a sketch or graph6, if its name says so. */
bool may_hold_a_cave(const struct old_file *file)
{
    const enum format format = format_of_path(file->path);
    if (format == FORMAT_EDGES || format == FORMAT_GRAPH6 ||
        (format == FORMAT_DOT && strchr(file->head, '{') && !strstr(file->head, PAGE_CORNER)) ||
        strstr(file->head, JSON_CAVE_START) == file->head)
        return true;
    rewind(file->in);
    return holds_a_cave(file->in);
}

bool has_contents(const char *path)
{
    struct stat file;
    return !is_standard_output(path) && stat(path, &file) == 0 && S_ISREG(file.st_mode) &&
           file.st_size > 0;
}

bool is_of_kind(const char *path, const struct file_kind *kind)
{
    struct old_file file = {.in = has_contents(path) ? fopen(path, "r") : NULL};
    if (!file.in)
        return false;
    char *target = path_target(path);
    file.path = target;
    file.head[fread(file.head, 1, sizeof file.head - 1, file.in)] = '\0';
    rewind(file.in);
    const bool is_known = kind->recognises(kind, &file);
    fclose(file.in);
    free(target);
    return is_known;
}

static bool is_like_a_cave(const struct file_kind *kind, const struct old_file *file)
{
    (void)kind;
    return may_hold_a_cave(file);
}

static void say_why_not(const char *path, const struct file_kind *kind)
{
    static const struct file_kind any_cave = {.recognises = is_like_a_cave};
    if (access(path, R_OK) != 0)
        cli_remark("will not overwrite %s, which cannot be read: %s", path, strerror(errno));
    else
        cli_remark("will not overwrite %s, which %sis not %s", path,
                   !kind->is_cave && is_of_kind(path, &any_cave) ? "holds a cave and " : "",
                   kind->title);
}

bool guard_allows(const char *path, const struct file_kind *kind)
{
    if (is_standard_stream(path))
        return true;
    if (is_input(path, INPUT_OTHER) || (!kind->is_cave && is_input(path, INPUT_CAVE))) {
        cli_remark("will not overwrite %s, which this run reads", path);
        return false;
    }
    if (!has_contents(path) || is_input(path, INPUT_CAVE) || is_of_kind(path, kind))
        return true;
    say_why_not(path, kind);
    return false;
}

/* On a Mac, /dev/stdout does not have the identity of the file behind it. */
bool is_standard_output(const char *path)
{
    struct file_identity file, standard;
    return is_standard_stream(path) || strcmp(path, "/dev/stdout") == 0 ||
           (identify(path, STDOUT_FILENO, &file) && identify("-", STDOUT_FILENO, &standard) &&
            file.device == standard.device && file.inode == standard.inode);
}
