#include "common/files/path.h"

#include <libgen.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"
#include "common/cli/cli.h"

enum { MAX_LINKS = 40 };

char *path_join(const char *folder, const char *name)
{
    const bool has_slash = !*folder || folder[strlen(folder) - 1] == '/';
    return cli_need(text_format("%s%s%s", folder, has_slash ? "" : "/", name));
}

char *path_folder(const char *path)
{
    char *copy = cli_need(strdup(path)), *folder = cli_need(strdup(dirname(copy)));
    free(copy);
    return folder;
}

const char *path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool has_ending(const char *name, const char *ending)
{
    const size_t length = strlen(name), last = strlen(ending);
    return length >= last && strcasecmp(name + length - last, ending) == 0;
}

char *path_absolute(const char *path)
{
    char *folder = path_folder(path), *copy = cli_need(strdup(path)), real[PATH_MAX];
    const char *name = basename(copy);
    const bool has_name = strcmp(name, ".") != 0 && strcmp(name, "..") != 0 && *name != '/';
    char *absolute = !realpath(has_name ? folder : path, real) ? strdup(path)
                     : has_name ? path_join(real, name)
                                : strdup(real);
    free(folder);
    free(copy);
    return cli_need(absolute);
}

/* realpath() alone would fail on a link to a file that is not yet made. */
char *path_target(const char *path)
{
    char *current = path_absolute(path);
    for (int links = 0; links < MAX_LINKS; links++) {
        char target[PATH_MAX] = "";
        if (readlink(current, target, sizeof target - 1) < 0)
            break;
        char *folder = path_folder(current),
             *next = path_join(*target == '/' ? "" : folder, target);
        free(current);
        current = path_absolute(next);
        free(folder);
        free(next);
    }
    return current;
}

/* A real path has no .. in it, so no name leads upward. */
void shorten_names(const char *const paths[], int count, char *names[])
{
    const char *first = NULL;
    size_t shared = 0;
    for (int i = 0; i < count; i++) {
        if (!(names[i] = realpath(paths[i], NULL)))
            continue;
        if (!first)
            shared = strlen(first = names[i]);
        while (shared > 1 && (first[shared - 1] != '/' || strncmp(first, names[i], shared) != 0))
            shared--;
    }
    for (int i = 0; i < count; i++)
        if (names[i])
            memmove(names[i], names[i] + shared, strlen(names[i] + shared) + 1);
}

bool is_folder(const char *path)
{
    struct stat file;
    return stat(path, &file) == 0 && S_ISDIR(file.st_mode);
}

bool path_is_within(const char *path, const char *folder)
{
    const size_t length = strcmp(folder, "/") == 0 ? 0 : strlen(folder);
    return strncmp(path, folder, length) == 0 && (!path[length] || path[length] == '/');
}
