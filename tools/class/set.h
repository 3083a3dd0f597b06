/* Opening a set: a folder with a cave for each student, their manifest, and the recipe. */
#ifndef CLASS_SET_H
#define CLASS_SET_H

#include "class/manifest.h"
#include "class/recipe.h"
#include "class/set_files.h"

enum set_use {
    TO_READ,  /* its students are the manifest's rows, whatever those hold */
    TO_CHANGE /* it is locked, and its students are all who have a cave, each once */
};

struct set {
    const char *folder;
    char *paths[SET_FILES];
    int lock; /* a descriptor of the folder, or -1 if it is not held */
    struct students students;
    struct added_columns added;
    struct recipe recipe;
    bool implies_recipe; /* its manifest is of a release that writes one */
    bool has_dropped;    /* its dropped.csv was read */
};

/* Remarks on a failure. A set that is to be changed need not exist yet. set_close() must follow. */
enum exit_status set_open(struct set *set, const char *folder, enum set_use use);
void set_close(struct set *set);

/* Whether that file of the set exists now. */
bool set_has(const struct set *set, enum set_file file);

/* For a set that was opened TO_CHANGE: makes its folder if need be, and closes it to other users.
 */
enum exit_status set_create(struct set *set);

/* Finds the rules that its recipe names. *rules stays as it is if the recipe names none. */
enum exit_status set_rules(const struct set *set, enum cave_rules *rules);

#endif
