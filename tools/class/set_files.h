/* The files in a set's folder, and how to know them. */
#ifndef CLASS_SET_FILES_H
#define CLASS_SET_FILES_H

#include <stdbool.h>
#include <stdio.h>

#include "common/files/guard.h"

enum set_file { SET_RECIPE, SET_MANIFEST, SET_UNFINISHED, SET_DROPPED, SET_FILES };

/* The caller frees it. */
char *set_file_path(const char *folder, enum set_file file);

/* Whether it has a set's recipe or manifest. */
bool is_set_folder(const char *folder);

/* If `path` is a student's caves.dat in a set, their folder, for the caller to free; or NULL. */
char *student_folder_of(const char *path);

extern const struct file_kind recipe_kind;

/* False if it makes no sense of the option. */
typedef bool recipe_line_fn(void *context, const char *option, const char *value);

/* Hands over each "option: value" of a recipe. Returns the first line that makes no sense, or 0. */
int read_recipe_lines(FILE *in, recipe_line_fn *take, void *context);

#endif
