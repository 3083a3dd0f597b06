/* A set is made in three steps, and only the last writes to it. First the options given are merged
 * with those that its recipe keeps. Then the roster is read, and every cave is made in a temporary
 * file and compared with the one on disk. Last come the recipe, the caves and the manifest. For a
 * set that has no recipe, a sample of its caves is made again, to see whether the seed and options
 * given are its own. */
#include "make_set.h"

#include <string.h>

#include "class/roster/roster.h"
#include "hand_out.h"
#include "kept_settings.h"
#include "set_folder.h"

struct set_run {
    const struct cavegen_options *options;
    struct input_files *files;
    struct set set;
    struct kept_settings kept;
    struct settings settings; /* those given, and then merged with those kept */
    struct fresh_seed fresh;  /* empty unless a random seed was drawn */
    struct roster roster;
    struct batch batch;
};

/* Merges the recipe's settings into those given. Without --force the recipe's wording stands, but
 * for the settings about the roster. With --force and the seed, a kept setting that cannot go with
 * those given is dropped. */
static void merge(struct set_run *run)
{
    for (enum setting setting = SETTING_SEED; setting < SETTING_COUNT; setting++) {
        const bool may_change = run->options->force || is_about_roster(setting);
        if (!may_change || !run->settings.text[setting])
            run->settings.text[setting] = run->kept.settings.text[setting];
        if (forced_seed(run->options) && find_clash(&run->settings)) {
            cli_note("the set's --%s makes way for the options given", setting_name(setting));
            run->settings.text[setting] = NULL;
        }
    }
}

static enum exit_status follow_recipe(struct set_run *run)
{
    const char *path = run->set.paths[SET_RECIPE];
    const struct settings given = run->settings;
    merge(run);
    const enum exit_status status = input_files_recall(run->files, &run->settings, path);
    if (status != EXIT_DONE)
        return status;
    if (!run->options->force && !recipe_agrees(&run->kept, path, &given, run->files)) {
        cli_remark("nothing was written: leave out what differs, or use --force to replace the "
                   "students' caves");
        return EXIT_FAULT;
    }
    if (find_clash(&run->settings)) {
        cli_remark("%s: %s; to drop what is in the way, give the seed with --force", path,
                   find_clash(&run->settings));
        return EXIT_FAULT;
    }
    return EXIT_DONE;
}

static enum exit_status settle_settings(struct set_run *run)
{
    const char *forced = forced_seed(run->options);
    input_files_describe(run->files, &run->settings);
    enum exit_status status = kept_settings_read(&run->kept, &run->set, forced);
    if (status == EXIT_DONE && recipe_exists(&run->kept) && !starts_afresh(&run->kept, forced))
        status = follow_recipe(run);
    if (!run->settings.text[SETTING_SEED]) {
        run->fresh = cli_fresh_seed();
        run->settings.text[SETTING_SEED] = run->fresh.text;
    }
    return status;
}

static struct roster_settings roster_settings_in(const struct settings *settings)
{
    const char *const *text = settings->text;
    return (struct roster_settings){text[SETTING_ID], text[SETTING_NAME_COLUMN],
                                    text[SETTING_SECTION_COLUMN], text[SETTING_ENCODING]};
}

/* `caves` tells whether a set with no recipe was made with this run's seed. */
static enum exit_status read_roster(struct set_run *run, struct likeness caves)
{
    const struct cavegen_options *options = run->options;
    const bool is_afresh = starts_afresh(&run->kept, forced_seed(options));
    const struct roster_request request = {
        options->roster,
        options->count,
        roster_settings_in(&options->settings),
        is_afresh ? (struct roster_settings){0} : roster_settings_in(&run->kept.settings),
        &run->set.students,
        options->force,
        .may_go_by_participants = options->hand_out,
        .starts_anew =
            is_afresh && (recipe_exists(&run->kept) || (caves.same == 0 && caves.differing > 0))};
    const enum exit_status status = roster_make(&run->roster, &request);
    FOR_EACH_STUDENT (student, &run->roster.students)
        run->set.added.has_ids |= student->ids.count > 0;
    return status;
}

static enum exit_status make_caves(struct set_run *run)
{
    const struct likeness caves = recipe_exists(&run->kept)
                                      ? (struct likeness){0}
                                      : batch_likeness(&run->batch, &run->set.students);
    enum exit_status status = read_roster(run, caves);
    if (status == EXIT_DONE)
        status = batch_make(&run->batch, &run->roster.students, &run->set);
    if (status != EXIT_DONE || caves.differing == 0 || run->options->force)
        return status;
    cli_remark(
        "some caves in %s were edited, or made with another seed or other options, so nothing was "
        "written: use the same as before, or --force",
        run->set.folder);
    return EXIT_FAULT;
}

static enum exit_status write_files(struct set_run *run)
{
    if (run->roster.id_column)
        run->settings.text[SETTING_ID] = run->roster.id_column;
    const struct hand_out hand_out = {&run->settings, &run->roster, &run->batch, run->set.folder,
                                      run->options->hand_out};
    if (!can_hand_out(&hand_out))
        return EXIT_TROUBLE;
    enum exit_status status = set_folder_begin(&run->set, &run->roster.students, run->options);
    if (status == EXIT_DONE)
        status = keep_settings(&run->settings, run->set.paths[SET_RECIPE],
                               starts_afresh(&run->kept, forced_seed(run->options)));
    if (status != EXIT_DONE)
        return status;
    status = set_folder_finish(&run->set, &run->roster.students, &run->batch);
    if (run->fresh.text[0])
        cli_remark("seed %s", run->fresh.text);
    return status == EXIT_DONE ? write_hand_out(&hand_out) : status;
}

enum exit_status write_set(const struct cavegen_options *options, struct input_files *files)
{
    struct set_run run = {options, files, .settings = options->settings};
    enum exit_status status = set_open(&run.set, options->output, TO_CHANGE);
    if (status == EXIT_DONE)
        status = settle_settings(&run);
    if (status == EXIT_DONE) {
        const struct request request = request_with(files, &run.settings);
        status = batch_begin(&run.batch, options, &run.settings, &request);
    }
    if (status == EXIT_DONE)
        status = make_caves(&run);
    if (status == EXIT_DONE)
        status = write_files(&run);
    batch_free(&run.batch);
    roster_free(&run.roster);
    kept_settings_free(&run.kept);
    set_close(&run.set);
    return status;
}
