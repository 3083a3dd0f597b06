/* The files in a set's folder, which cavegen writes and cavedot reads. */
#ifndef COMMON_SET_FILES_H
#define COMMON_SET_FILES_H

#include <stdbool.h>
#include <stdio.h>

enum set_file { SET_RECIPE, SET_MANIFEST, SET_UNFINISHED, SET_DROPPED, SET_FILES };

/* The caller frees it. */
char *set_file_path(const char *folder, enum set_file file);

/* False if it makes no sense of the option. */
typedef bool recipe_line_fn(void *context, const char *option, const char *value);

/* Hands over each "option: value" of a recipe. Returns the first line that makes no sense, or 0. */
int read_recipe_lines(FILE *in, recipe_line_fn *take, void *context);

#endif
