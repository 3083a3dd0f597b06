/* The settings that a set's recipe keeps, and whether those of a later run agree with them. */
#ifndef CAVEGEN_KEPT_SETTINGS_H
#define CAVEGEN_KEPT_SETTINGS_H

#include <string.h>

#include "class/set.h"
#include "input_files.h"

/* All zeros is the recipe of a set that has none. */
struct kept_settings {
    struct settings settings; /* which point into `texts` */
    char *texts[SETTING_COUNT];
};

static inline bool recipe_exists(const struct kept_settings *kept)
{
    return kept->settings.text[SETTING_SEED];
}

/* Whether a run takes nothing from the recipe, since it forces a seed other than the set's own. */
static inline bool starts_afresh(const struct kept_settings *kept, const char *forced)
{
    return forced &&
           !(recipe_exists(kept) && strcmp(kept->settings.text[SETTING_SEED], forced) == 0);
}

/* Takes the settings from the set's recipe. A file that is absent is no failure. One that is
 * damaged leaves `recipe` empty, and is a failure unless the run starts afresh. `forced` is a seed
 * given with --force, or NULL. */
enum exit_status kept_settings_read(struct kept_settings *kept, const struct set *set,
                                    const char *forced);

/* Remarks on each of the `given` settings that would change the set's caves. True if none would. */
bool recipe_agrees(const struct kept_settings *kept, const char *path, const struct settings *given,
                   const struct input_files *files);

/* Writes the settings as a recipe, with recipe_write(). */
enum exit_status keep_settings(const struct settings *settings, const char *path, bool is_new_seed);

void kept_settings_free(struct kept_settings *kept);

#endif
