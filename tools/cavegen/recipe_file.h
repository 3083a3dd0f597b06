/* A set's recipe.txt, which keeps its settings. */
#ifndef CAVEGEN_RECIPE_FILE_H
#define CAVEGEN_RECIPE_FILE_H

#include <string.h>

#include "input_files.h"

/* All zeros is the recipe of a set that has none. */
struct recipe_file {
    struct settings settings; /* which point into `texts` */
    char *texts[SETTING_COUNT];
};

static inline bool recipe_exists(const struct recipe_file *recipe)
{
    return recipe->settings.text[SETTING_SEED];
}

/* Whether a run takes nothing from the recipe, since it forces a seed other than the set's own. */
static inline bool starts_afresh(const struct recipe_file *recipe, const char *forced)
{
    return forced &&
           !(recipe_exists(recipe) && strcmp(recipe->settings.text[SETTING_SEED], forced) == 0);
}

/* A file that is absent is no failure. One that is damaged leaves the recipe empty, and is a
 * failure unless the run starts afresh. `forced` is a seed given with --force, or NULL. */
enum exit_status recipe_read(struct recipe_file *recipe, const char *path, const char *forced);

/* Remarks on each of the `given` settings that would change the set's caves. */
bool recipe_agrees(const struct recipe_file *recipe, const char *path, const struct settings *given,
                   const struct input_files *files);

/* For its owner alone to read. A recipe with another seed is first copied aside. */
enum exit_status recipe_write(const char *path, const struct settings *settings, bool is_new_seed);

void recipe_free(struct recipe_file *recipe);

#endif
