#include "cavemark/run/programs.h"

#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/array.h"
#include "common/files/path.h"

#define LANGUAGE_TOOLS \
    "cc c++ gcc g++ clang clang++ make cmake java javac python python3 pypy node ruby perl"

const char toolchain_programs[] = LANGUAGE_TOOLS " wumpus cavegen cavecheck";

bool is_language_tool(const char *name)
{
    struct list known = {0};
    list_split(&known, LANGUAGE_TOOLS, " ");
    size_t length = strlen(name);
    while (length > 0 && strchr("0123456789.-", name[length - 1]))
        length--;
    char *stem = cli_need(strndup(name, length));
    const bool is_known = list_has(&known, stem);
    free(stem);
    list_free(&known);
    return is_known;
}

void list_command_words(struct list *words, const char *command)
{
    const int first = words->count;
    list_split(words, command, " \t\n;&|()<>'\"`=:,");
    for (const char *open = command, *close;
         open && (open = strpbrk(open, "'\"")) != NULL && (close = strchr(open + 1, *open)) != NULL;
         open = close + 1)
        list_add(words, strndup(open + 1, (size_t)(close - open - 1)), 0);
    for (int i = first, count = words->count; i < count; i++)
        if (fnmatch("-[A-Z]/*", words->items[i], 0) == 0)
            list_add(words, strdup(words->items[i] + 2), 0);
}

void list_path_folders(struct list *folders)
{
    struct list entries = {0};
    list_split(&entries, getenv("PATH"), ":");
    for (int i = 0; i < entries.count; i++)
        if (*entries.items[i] == '/')
            list_add(folders, strdup(entries.items[i]), 0);
    list_free(&entries);
}

bool is_executable(const char *path)
{
    struct stat file;
    return stat(path, &file) == 0 && S_ISREG(file.st_mode) && access(path, X_OK) == 0;
}

char *find_program(const char *name)
{
    if (strchr(name, '/'))
        return *name == '/' && is_executable(name) ? realpath(name, NULL) : NULL;
    struct list folders = {0};
    list_path_folders(&folders);
    char *found = NULL;
    for (int i = 0; i < folders.count && !found; i++) {
        char *path = path_join(folders.items[i], name);
        found = is_executable(path) ? realpath(path, NULL) : NULL;
        free(path);
    }
    list_free(&folders);
    return found;
}
