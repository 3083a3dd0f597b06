/* The files in a set's folder, and how to know them. */
#ifndef CLASS_SET_FILES_H
#define CLASS_SET_FILES_H

#include <stdbool.h>

enum set_file { SET_RECIPE, SET_MANIFEST, SET_UNFINISHED, SET_DROPPED, SET_FILES };

/* Returns the path of that file in a set's folder. The caller frees it. */
char *set_file_path(const char *folder, enum set_file file);

/* Whether the folder has a set's recipe or manifest. */
bool is_set_folder(const char *folder);

/* If `path` is a student's caves.dat in a set, their folder, for the caller to free; or NULL. */
char *student_folder_of(const char *path);

#endif
