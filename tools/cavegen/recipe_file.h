/* A set's recipe.txt, which keeps its settings. */
#ifndef CAVEGEN_RECIPE_FILE_H
#define CAVEGEN_RECIPE_FILE_H

#include "ingredients.h"

/* All zeros is the recipe of a set that has none. */
struct recipe_file {
    struct settings settings; /* which point into `texts` */
    char *texts[SETTING_COUNT];
};

static inline bool recipe_exists(const struct recipe_file *recipe)
{
    return recipe->settings.text[SETTING_SEED];
}

/* A file that is absent is no failure. One that is damaged leaves the recipe empty, and is a
 * failure only if it `is_needed`. */
enum exit_status recipe_read(struct recipe_file *recipe, const char *path, bool is_needed);

/* Remarks on each of the `given` settings that would change the set's caves. */
bool recipe_agrees(const struct recipe_file *recipe, const char *path, const struct settings *given,
                   const struct ingredients *ingredients);

/* For its owner alone to read. */
enum exit_status recipe_write(const char *path, const struct settings *settings);

void recipe_free(struct recipe_file *recipe);

#endif
