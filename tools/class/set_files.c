#include "class/set_files.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "class/manifest.h"
#include "class/recipe.h"
#include "common/files/input.h"
#include "common/files/path.h"

char *set_file_path(const char *folder, enum set_file file)
{
    static const char *const names[SET_FILES] = {"recipe.txt", "manifest.csv",
                                                 "manifest.csv.unfinished", "dropped.csv"};
    return path_join(folder, names[file]);
}

/* Whether the folder has that file of a set. Only its owner can read a recipe, so one that cannot
 * be read is taken on trust. */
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
