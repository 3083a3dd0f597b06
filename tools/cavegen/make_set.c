#include "make_set.h"

#include <string.h>

#include "class/roster.h"
#include "recipe_file.h"
#include "set_folder.h"

struct set_run {
    const struct cavegen_options *options;
    struct input_files *files;
    struct set_folder folder;
    struct recipe_file kept;
    struct settings settings; /* those given, and then those kept */
    struct fresh_seed fresh;  /* empty unless one was drawn */
    struct roster roster;
    struct batch batch;
};

/* A setting that agrees with the recipe leaves its wording there alone. With --force and the seed,
 * one that cannot go with those given makes way for them. */
static void merge(struct set_run *set)
{
    for (enum setting setting = SETTING_SEED; setting < SETTING_COUNT; setting++) {
        const bool may_change =
            set->options->force || setting == SETTING_ID || setting == SETTING_ENCODING;
        if (!may_change || !set->settings.text[setting])
            set->settings.text[setting] = set->kept.settings.text[setting];
        if (forced_seed(set->options) && find_clash(&set->settings)) {
            cli_note("the set's --%s makes way for the options given", setting_name(setting));
            set->settings.text[setting] = NULL;
        }
    }
}

static enum exit_status follow_recipe(struct set_run *set)
{
    const char *path = set->folder.paths[SET_RECIPE];
    const struct settings given = set->settings;
    merge(set);
    const enum exit_status status = input_files_recall(set->files, &set->settings, path);
    if (status != EXIT_DONE)
        return status;
    if (!set->options->force && !recipe_agrees(&set->kept, path, &given, set->files)) {
        cli_remark("nothing was written: leave out what differs, or use --force to replace the "
                   "students' caves");
        return EXIT_FAULT;
    }
    if (find_clash(&set->settings)) {
        cli_remark("%s: %s; to drop what is in the way, give the seed with --force", path,
                   find_clash(&set->settings));
        return EXIT_FAULT;
    }
    return EXIT_DONE;
}

static enum exit_status settle_settings(struct set_run *set)
{
    const char *forced = forced_seed(set->options);
    input_files_describe(set->files, &set->settings);
    enum exit_status status = recipe_read(&set->kept, set->folder.paths[SET_RECIPE], forced);
    if (status == EXIT_DONE && recipe_exists(&set->kept) && !starts_afresh(&set->kept, forced))
        status = follow_recipe(set);
    if (!set->settings.text[SETTING_SEED]) {
        set->fresh = cli_fresh_seed();
        set->settings.text[SETTING_SEED] = set->fresh.text;
    }
    return status;
}

static enum exit_status make_caves(struct set_run *set)
{
    const char *const *kept = set->kept.settings.text;
    const struct members *members = &set->folder.members;
    const bool has_recipe = recipe_exists(&set->kept);
    const struct likeness caves =
        has_recipe ? (struct likeness){0} : batch_likeness(&set->batch, members);
    const struct existing_set existing = {
        members, kept[SETTING_ID], set->settings.text[SETTING_ENCODING],
        .keeps_seed = has_recipe ? strcmp(kept[SETTING_SEED], set->batch.seed) == 0
                                 : caves.same > 0 || caves.differing == 0,
        .is_set_aside = starts_afresh(&set->kept, forced_seed(set->options))};
    enum exit_status status = roster_make(&set->roster, set->options, &existing);
    if (status == EXIT_DONE)
        status = batch_make(&set->batch, &set->roster.students, members);
    if (status != EXIT_DONE || caves.differing == 0 || set->options->force)
        return status;
    cli_remark(
        "some caves in %s were edited, or made with another seed or other options, so nothing was "
        "written: use the same as before, or --force",
        set->folder.path);
    return EXIT_FAULT;
}

static enum exit_status write_files(struct set_run *set)
{
    if (set->roster.id_column)
        set->settings.text[SETTING_ID] = set->roster.id_column;
    enum exit_status status = set_folder_begin(&set->folder, &set->roster.students, set->options);
    if (status == EXIT_DONE)
        status = recipe_write(set->folder.paths[SET_RECIPE], &set->settings,
                              starts_afresh(&set->kept, forced_seed(set->options)));
    if (status != EXIT_DONE)
        return status;
    status = set_folder_finish(&set->folder, &set->batch);
    if (set->fresh.text[0])
        cli_remark("seed %s", set->fresh.text);
    return status;
}

enum exit_status write_set(const struct cavegen_options *options, struct input_files *files)
{
    struct set_run set = {options, files, .settings = options->settings};
    enum exit_status status = set_folder_open(&set.folder, options->output);
    if (status == EXIT_DONE)
        status = settle_settings(&set);
    if (status == EXIT_DONE) {
        const struct request request = request_with(files, &set.settings);
        status = batch_begin(&set.batch, options, &set.settings, &request);
    }
    if (status == EXIT_DONE)
        status = make_caves(&set);
    if (status == EXIT_DONE)
        status = write_files(&set);
    batch_free(&set.batch);
    roster_free(&set.roster);
    recipe_free(&set.kept);
    set_folder_close(&set.folder);
    return status;
}
