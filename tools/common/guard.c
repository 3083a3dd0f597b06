#include "common/guard.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/table.h"
#include "common/cli.h"
#include "format/formats.h"
#include "format/resemblance.h"

struct identity {
    uint64_t device, inode;
};

static struct table inputs[FILE_LIST + 1];

/* Only a file or a pipe has anything to lose: a terminal is both read and written. */
static bool identify(const char *path, int stream, struct identity *identity)
{
    struct stat file;
    if ((is_standard_stream(path) ? fstat(stream, &file) : stat(path, &file)) != 0)
        return false;
    *identity = (struct identity){(uint64_t)file.st_dev, file.st_ino};
    return S_ISREG(file.st_mode) || S_ISFIFO(file.st_mode);
}

void guard_input(const char *path, enum file_kind kind)
{
    struct identity file;
    if (identify(path, STDIN_FILENO, &file))
        cli_need_memory(table_add(&inputs[kind], &file, sizeof file) >= 0);
}

static bool is_input(const char *path, enum file_kind kind)
{
    struct identity file;
    return identify(path, STDOUT_FILENO, &file) &&
           table_find(&inputs[kind], &file, sizeof file) >= 0;
}

/* Any text may be a sketch or graph6, if its name says so. cavedot's own pages are DOT too, and
 * have a node at their corner. */
static bool holds_passages(FILE *in, enum format format)
{
    char head[4096];
    head[fread(head, 1, sizeof head - 1, in)] = '\0';
    rewind(in);
    if (format == FORMAT_DOT)
        return strchr(head, '{') && !strstr(head, "corner_0");
    return *head && (format == FORMAT_EDGES || format == FORMAT_GRAPH6);
}

static bool is_cave_file(const char *path)
{
    struct stat file;
    FILE *in = stat(path, &file) == 0 && S_ISREG(file.st_mode) ? fopen(path, "r") : NULL;
    if (!in)
        return false;
    const bool is_cave = holds_passages(in, format_of_path(path)) || holds_a_cave(in);
    fclose(in);
    return is_cave;
}

bool guard_allows(const char *path, enum file_kind kind)
{
    if (is_standard_stream(path))
        return true;
    if (is_input(path, FILE_LIST) || (kind != FILE_CAVE && is_input(path, FILE_CAVE)))
        cli_remark("will not overwrite %s, which this run reads", path);
    else if (kind == FILE_RESULT && is_cave_file(path))
        cli_remark("will not overwrite %s, which holds a cave", path);
    else
        return true;
    return false;
}

/* On a Mac, /dev/stdout does not have the identity of the file behind it. */
bool is_standard_output(const char *path)
{
    struct identity file, standard;
    return is_standard_stream(path) || strcmp(path, "/dev/stdout") == 0 ||
           (identify(path, STDOUT_FILENO, &file) && identify("-", STDOUT_FILENO, &standard) &&
            file.device == standard.device && file.inode == standard.inode);
}
