#include "set_folder.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "changes.h"

static bool is_away(const struct student *member)
{
    return !member->stays && member->listing != UNLISTED;
}

static bool anyone_is_away(const struct students *members)
{
    for (int i = 0; i < members->count; i++)
        if (is_away(&members->items[i]))
            return true;
    return false;
}

static bool may_write_lists(const struct set *set)
{
    const bool drops = anyone_is_away(&set->students) || set->has_dropped;
    for (int file = 0; file < SET_FILES; file++)
        if ((file != SET_DROPPED || drops) &&
            !guard_allows(set->paths[file], file == SET_RECIPE ? &recipe_kind : &manifest_kind))
            return false;
    return true;
}

/* Whether --count, or the roster of another class, would take the place of the set's students. A
 * class of only one or two may really all have left. */
static bool displaces_class(const struct set *set, const struct cavegen_options *options)
{
    const struct students *members = &set->students;
    int listed = 0, staying = 0, numbered = 0;
    for (int i = 0; i < members->count; i++) {
        const char *name = members->items[i].folder;
        const bool is_listed = members->items[i].listing == LISTED;
        listed += is_listed;
        staying += members->items[i].stays;
        numbered += is_listed && !name[strspn(name, "0123456789")] &&
                    strtol(name, NULL, 10) <= members->count;
    }
    return options->count ? numbered < listed : staying == 0 && (listed > 2 || numbered > 0);
}

static enum exit_status refuse_other_class(const struct set *set,
                                           const struct cavegen_options *options)
{
    cli_remark(
        "%s: %s, so nothing was written: give its own roster, or use --force if they have all left",
        set->folder,
        options->count ? "this set has a roster's students, and --count would drop them"
                       : "none of this set's students is on that roster");
    return EXIT_FAULT;
}

enum exit_status set_folder_begin(struct set *set, const struct students *students,
                                  const struct cavegen_options *options)
{
    for (int i = 0; i < students->count; i++)
        if (students->items[i].member != NOBODY)
            set->students.items[students->items[i].member].stays = true;
    if (!may_write_lists(set))
        return EXIT_TROUBLE;
    if (!options->force && displaces_class(set, options))
        return refuse_other_class(set, options);
    return set_create(set);
}

static bool move(const struct set *set, enum set_file from, enum set_file to)
{
    if (rename(set->paths[from], set->paths[to]) == 0 || errno == ENOENT)
        return true;
    cli_failure(set->paths[from], CAVE_IO_ERROR);
    return false;
}

static bool write_caves(const struct batch *batch, int *written)
{
    for (const struct batch_file *file = batch->files; file < batch->files + batch->count; file++) {
        clear_leftovers_beside(file->path);
        if (file->on_disk == SAME)
            continue;
        if (make_folders(file->path) != EXIT_DONE ||
            output_write(file->path, &student_cave_kind, copy_extent, &file->cave) != EXIT_DONE)
            return false;
        ++*written;
    }
    return true;
}

static void write_those_away(FILE *out, const void *data)
{
    const struct set *set = data;
    manifest_write_header(out, &set->added);
    FOR_EACH_STUDENT (member, &set->students)
        if (is_away(member))
            manifest_write_row(out, member, &set->added);
}

static bool write_dropped(const struct set *set)
{
    const char *path = set->paths[SET_DROPPED];
    if (anyone_is_away(&set->students))
        return output_write(path, &manifest_kind, write_those_away, set) == EXIT_DONE;
    if (!set->has_dropped || unlink(path) == 0)
        return true;
    cli_failure(path, CAVE_IO_ERROR);
    return false;
}

static bool write_manifest(const struct set *set, const struct batch *batch)
{
    const enum set_file file = set_has(set, SET_UNFINISHED) ? SET_UNFINISHED : SET_MANIFEST;
    const struct extent rows = {batch->manifest, 0, ftell(batch->manifest)};
    return output_write(set->paths[file], &manifest_kind, copy_extent, &rows) == EXIT_DONE &&
           move(set, SET_UNFINISHED, SET_MANIFEST);
}

/* While caves are being replaced the manifest is untrue, so it is set aside. Even a run that is
 * killed then leaves none that misleads. */
enum exit_status set_folder_finish(struct set *set, const struct students *students,
                                   const struct batch *batch)
{
    int written = 0;
    if ((batch->differing > 0 && !move(set, SET_MANIFEST, SET_UNFINISHED)) ||
        !write_caves(batch, &written) || !write_dropped(set) || !write_manifest(set, batch)) {
        cli_remark("the set is unfinished, and %s is %s: run this again to finish it",
                   set->paths[SET_MANIFEST],
                   set_has(set, SET_MANIFEST) ? "out of date" : "missing");
        return EXIT_TROUBLE;
    }
    name_changes(set, students);
    cli_note("wrote %d %s and %s; %d unchanged", written, plural(written, "cave", "caves"),
             set->paths[SET_MANIFEST], batch->count - written);
    return EXIT_DONE;
}
