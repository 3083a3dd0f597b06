/* A set's recipe.txt, which keeps the options that cavegen made it with. Each line is
 * "option: value", and a value of several lines has one such for each of them. */
#ifndef CLASS_RECIPE_H
#define CLASS_RECIPE_H

#include "common/files/guard.h"
#include "common/files/list.h"

/* All zeros is an empty recipe. */
struct recipe {
    struct list options, values; /* an item of each for every line, but for the version's */
    bool has_version;
    int bad_line; /* the first that is no line of a recipe, where reading stopped; or 0 */
    int error;    /* the errno with which the file could not be opened or read, or 0 */
};

/* Reads a recipe, and leaves any failure in `error` or `bad_line`. It makes no remark, since a
 * damaged recipe does not matter to every run. */
struct recipe recipe_read(const char *path);

/* Adds a line for each line of `value`. */
void recipe_add(struct recipe *recipe, const char *option, const char *value);

/* Writes a file that only its owner can read. With `is_new_seed`, the old one is first copied
 * aside. */
enum exit_status recipe_write(const struct recipe *recipe, const char *path, bool is_new_seed);

void recipe_free(struct recipe *recipe);

extern const struct file_kind recipe_kind;

#endif
