#include "class/set_files.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "class/manifest.h"
#include "common/files/input.h"
#include "common/files/path.h"

#define SPACES " \t\r\n"

char *set_file_path(const char *folder, enum set_file file)
{
    static const char *const names[SET_FILES] = {"recipe.txt", "manifest.csv",
                                                 "manifest.csv.unfinished", "dropped.csv"};
    return path_join(folder, names[file]);
}

/* It may be damaged, or have had its seed taken out. */
static bool is_recipe(const struct file_kind *kind, const struct old_file *file)
{
    (void)kind;
    const char *head = text_after_mark(file->head);
    return strstr(head, "# How cavegen makes") == head || strstr(head, "seed:") == head ||
           strstr(head, "\nseed:");
}

const struct file_kind recipe_kind = {"a set's recipe", .recognises = is_recipe};

/* Only its owner can read a recipe. */
static bool has_file(const char *folder, enum set_file name)
{
    char *path = set_file_path(folder, name);
    const bool is_there = name == SET_RECIPE ? is_of_kind(path, &recipe_kind) ||
                                                   (has_contents(path) && access(path, R_OK) != 0)
                                             : is_of_kind(path, &manifest_kind);
    free(path);
    return is_there;
}

bool is_set_folder(const char *folder)
{
    return has_file(folder, SET_RECIPE) || has_file(folder, SET_MANIFEST) ||
           has_file(folder, SET_UNFINISHED);
}

static char *folder_in_set(const char *path)
{
    char *folder = path_folder(path), *set = path_folder(folder);
    const bool is_in_set = strcmp(path_name(path), USUAL_CAVE_FILE) == 0 &&
                           *path_name(folder) != '.' && is_set_folder(set);
    free(set);
    if (is_in_set)
        return folder;
    free(folder);
    return NULL;
}

/* A student's folder may be a link out of the set, and a path may be a link into one. */
char *student_folder_of(const char *path)
{
    char *target = path_target(path), *folder = folder_in_set(path);
    folder = folder ? folder : folder_in_set(target);
    free(target);
    return folder;
}

static const char *trimmed(char *text)
{
    size_t length = strlen(text);
    while (length > 0 && strchr(SPACES, text[length - 1]))
        text[--length] = '\0';
    return text + strspn(text, SPACES);
}

static bool take_line(char *line, recipe_line_fn *take, void *context)
{
    char *colon = strchr(line, ':');
    if (colon)
        *colon = '\0';
    const char *option = text_after_mark(trimmed(line));
    if (*option == '#' || !colon)
        return *option == '#' || !*option;
    return take(context, option, trimmed(colon + 1));
}

int read_recipe_lines(FILE *in, recipe_line_fn *take, void *context)
{
    char *line = NULL;
    size_t room = 0;
    int bad_line = 0;
    for (int number = 1; !bad_line && getline(&line, &room, in) >= 0; number++)
        bad_line = take_line(line, take, context) ? 0 : number;
    free(line);
    return bad_line;
}
