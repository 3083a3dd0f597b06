#include "kept_settings.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "common/cli/buffer.h"
#include "generate/recipe.h"

enum exit_status keep_settings(const struct settings *settings, const char *path, bool is_new_seed)
{
    struct recipe recipe = {0};
    for (enum setting setting = SETTING_SEED; setting < SETTING_COUNT; setting++)
        if (settings->text[setting])
            recipe_add(&recipe, setting_name(setting), settings->text[setting]);
    const enum exit_status status = recipe_write(&recipe, path, is_new_seed);
    recipe_free(&recipe);
    return status;
}

static bool take_setting(struct buffer values[], const char *name, const char *value)
{
    for (int setting = 0; setting < SETTING_COUNT; setting++) {
        struct buffer *text = &values[setting];
        if (strcasecmp(name, setting_name((enum setting)setting)) != 0)
            continue;
        if (text->stream)
            fputc('\n', text->stream);
        fputs(value, text->stream ? text->stream : buffer_open(text));
        return (setting != SETTING_TWINS && setting != SETTING_ONE_WORD) ||
               strcasecmp(value, "yes") == 0;
    }
    return false;
}

/* Takes the settings from a recipe's lines. Returns the number of the first line that makes no
 * sense, or 0. */
static int take_settings(struct kept_settings *kept, const struct recipe *file)
{
    struct buffer values[SETTING_COUNT] = {{0}};
    int taken = 0;
    while (taken < file->options.count &&
           take_setting(values, file->options.items[taken], file->values.items[taken]))
        taken++;
    for (int setting = 0; setting < SETTING_COUNT; setting++)
        if (values[setting].stream)
            kept->settings.text[setting] = kept->texts[setting] = buffer_close(&values[setting]);
    return taken < file->options.count ? file->options.lines[taken] : file->bad_line;
}

enum exit_status kept_settings_read(struct kept_settings *kept, const struct set *set,
                                    const char *forced)
{
    const char *path = set->paths[SET_RECIPE];
    if ((errno = set->recipe.error) != 0)
        return errno == ENOENT ? EXIT_DONE : cli_failure(path, CAVE_IO_ERROR);
    const int bad_line = take_settings(kept, &set->recipe);
    const bool is_whole = !bad_line && recipe_exists(kept),
               is_needed = !starts_afresh(kept, forced);
    if (!is_whole)
        kept_settings_free(kept);
    if (!is_needed)
        return EXIT_DONE;
    if (bad_line)
        cli_remark("%s:%d: this is no line of a recipe that this release knows", path, bad_line);
    if (!is_whole) {
        cli_remark("%s cannot be used: mend it, or move it away and give the seed and all the "
                   "options",
                   path);
        return EXIT_FAULT;
    }
    cli_blame(path);
    request_from(&kept->settings);
    cli_blame(NULL);
    return EXIT_DONE;
}

/* Returns the settings' generator with each default worked out, so that -n 20 is the same as no
 * -n. */
static struct cave_generator settled(const struct input_files *files,
                                     const struct settings *settings)
{
    const struct request request = request_with(files, settings);
    struct cave_generator generator = generator_for(&request);
    settle_generator(&generator, &(struct cave_remark){""});
    return generator;
}

static bool ask_the_same(struct cave_generator one, struct cave_generator other)
{
    const struct cave_recipe *a = &one.recipe, *b = &other.recipe;
    return a->rules == b->rules && a->shape == b->shape && a->difficulty == b->difficulty &&
           a->chambers == b->chambers && a->wumpi == b->wumpi && a->pits == b->pits &&
           a->bats == b->bats && a->first_number == b->first_number &&
           a->min_moves == b->min_moves && a->max_moves == b->max_moves &&
           a->one_word == b->one_word && one.min_steps == other.min_steps &&
           one.max_steps == other.max_steps;
}

static bool is_same(const struct settings *kept, enum setting setting, const char *given,
                    const struct input_files *files)
{
    const char *text = kept->text[setting];
    struct settings changed = *kept;
    changed.text[setting] = given;
    switch (setting) {
    case SETTING_TWINS:
        return text;
    case SETTING_SEED:
    case SETTING_MAP:
    case SETTING_NAMES:
    case SETTING_FROM:
        return text && strcmp(text, given) == 0;
    default:
        return !find_clash(&changed) &&
               ask_the_same(settled(files, kept), settled(files, &changed));
    }
}

/* Remarks on a setting that differs. The values are left out for the seed, which is a secret, and
 * for a map or a list, which is too long to show. */
static void name_difference(const char *path, enum setting setting, const char *kept,
                            const char *given)
{
    const char *name = setting_name(setting);
    if (!kept)
        cli_remark("%s: this set was made without --%s", path, name);
    else if (setting == SETTING_SEED || setting >= SETTING_MAP)
        cli_remark("%s: this set's --%s differs from the one given", path, name);
    else
        cli_remark("%s: this set was made with --%s %s, not %s", path, name, kept, given);
}

bool recipe_agrees(const struct kept_settings *kept, const char *path, const struct settings *given,
                   const struct input_files *files)
{
    bool agrees = true;
    for (enum setting setting = SETTING_SEED; setting < SETTING_COUNT; setting++) {
        const char *text = given->text[setting];
        if (!text || is_about_roster(setting) || is_same(&kept->settings, setting, text, files))
            continue;
        name_difference(path, setting, kept->settings.text[setting], text);
        agrees = false;
    }
    return agrees;
}

void kept_settings_free(struct kept_settings *kept)
{
    for (int setting = 0; setting < SETTING_COUNT; setting++)
        free(kept->texts[setting]);
    *kept = (struct kept_settings){0};
}
