/* Paths as text, and where they really lead. The caller frees each path that is returned. */
#ifndef COMMON_FILES_PATH_H
#define COMMON_FILES_PATH_H

#include <stdbool.h>

char *path_join(const char *folder, const char *name);

/* The folder that holds `path`, as dirname(1) gives it. */
char *path_folder(const char *path);

/* What follows the last slash. It points into `path`. */
const char *path_name(const char *path);

/* Whether the name ends with `ending`, in any letter case. */
bool has_ending(const char *name, const char *ending);

/* An absolute path, with every link followed but one in its last part, which need not exist. If its
 * folder does not exist either, it is a copy of `path`. */
char *path_absolute(const char *path);

/* Like path_absolute(), but a link in the last part is followed too. The result is the file that a
 * write to `path` makes or changes. */
char *path_target(const char *path);

/* Gives each path a name: the end of its real path that tells it from the others, or NULL if it
 * has no real path. The caller frees each name. */
void shorten_names(const char *const paths[], int count, char *names[]);

/* Whether it is a folder, or a link to one. */
bool is_folder(const char *path);

/* Whether `path` is `folder` or lies under it. Both are real paths. */
bool path_is_within(const char *path, const char *folder);

#endif
