#include "set_folder.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"
#include "recipe_file.h"

static bool exists(const char *path)
{
    return access(path, F_OK) == 0;
}

static enum exit_status refuse_second_run(const struct set_folder *folder)
{
    cli_remark("another run is making the set in %s; try again when it has ended", folder->path);
    return EXIT_TROUBLE;
}

/* The lock ends with the process, however that ends. A file system without locks goes without. */
static enum exit_status lock(struct set_folder *folder)
{
    folder->lock = open(folder->path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder->lock < 0)
        return errno == ENOENT ? EXIT_DONE : cli_failure(folder->path, CAVE_IO_ERROR);
    return flock(folder->lock, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK
               ? EXIT_DONE
               : refuse_second_run(folder);
}

enum exit_status set_folder_open(struct set_folder *folder, const char *path)
{
    *folder = (struct set_folder){.path = path};
    for (int file = 0; file < SET_FILES; file++)
        folder->paths[file] = set_file_path(path, (enum set_file)file);
    const enum exit_status status = lock(folder);
    if (folder->lock < 0 || status != EXIT_DONE)
        return status;
    struct members *members = &folder->members;
    if (members_read(members, folder->paths[SET_MANIFEST], LISTED) == TABLE_UNREADABLE ||
        members_read(members, folder->paths[SET_UNFINISHED], LISTED) == TABLE_UNREADABLE ||
        (folder->dropped = members_read(members, folder->paths[SET_DROPPED], DROPPED)) ==
            TABLE_UNREADABLE)
        return EXIT_TROUBLE;
    if (exists(folder->paths[SET_UNFINISHED]))
        cli_note("%s is unfinished, since a run with --force stopped part way", path);
    members_look_in(members, path);
    return EXIT_DONE;
}

void set_folder_close(struct set_folder *folder)
{
    for (int file = 0; file < SET_FILES; file++)
        free(folder->paths[file]);
    members_free(&folder->members);
    if (folder->lock >= 0)
        close(folder->lock);
}

static bool is_away(const struct member *member)
{
    return !member->stays && member->listing != UNLISTED;
}

static bool anyone_is_away(const struct members *members)
{
    for (int i = 0; i < members->folders.count; i++)
        if (is_away(&members->items[i]))
            return true;
    return false;
}

static bool may_write_lists(const struct set_folder *folder)
{
    const bool drops = anyone_is_away(&folder->members) || folder->dropped == TABLE_READ;
    for (int file = 0; file < SET_FILES; file++)
        if ((file != SET_DROPPED || drops) &&
            !guard_allows(folder->paths[file], file == SET_RECIPE ? &recipe_kind : &manifest_kind))
            return false;
    return true;
}

/* Whether --count, or the roster of another class, would take the place of the set's students. One
 * or two may really all have left. */
static bool displaces_class(const struct set_folder *folder, const struct cavegen_options *options)
{
    const struct members *members = &folder->members;
    int listed = 0, staying = 0, numbered = 0;
    for (int i = 0; i < members->folders.count; i++) {
        const char *name = table_key(&members->folders, i);
        const bool is_listed = members->items[i].listing == LISTED;
        listed += is_listed;
        staying += members->items[i].stays;
        numbered += is_listed && !name[strspn(name, "0123456789")] &&
                    strtol(name, NULL, 10) <= members->folders.count;
    }
    return options->count ? numbered < listed : staying == 0 && (listed > 2 || numbered > 0);
}

static enum exit_status refuse_other_class(const struct set_folder *folder,
                                           const struct cavegen_options *options)
{
    cli_remark(
        "%s: %s, so nothing was written: give its own roster, or use --force if they have all left",
        folder->path,
        options->count ? "this set has a roster's students, and --count would drop them"
                       : "none of this set's students is on that roster");
    return EXIT_FAULT;
}

static bool is_empty(const char *path)
{
    int entries = 0;
    DIR *folder = opendir(path);
    while (folder && readdir(folder))
        entries++;
    if (folder)
        closedir(folder);
    return entries == 2; /* . and .. */
}

/* A new set's folder is closed to other users. One that holds other things too is left as it is,
 * and each file of the set is closed instead, then and in later runs. */
static void keep_private(const struct set_folder *folder)
{
    struct stat file;
    if (!is_set_folder(folder->path)
            ? !is_empty(folder->path) || fchmod(folder->lock, 0700) != 0
            : stat(folder->paths[SET_MANIFEST], &file) == 0 && !(file.st_mode & 077))
        umask(077);
}

/* Another run may have made the folder while this one was making its caves. */
static enum exit_status make_and_lock(struct set_folder *folder)
{
    enum exit_status status = make_private_folder(folder->path);
    if (status == EXIT_DONE)
        status = lock(folder);
    return status == EXIT_DONE && exists(folder->paths[SET_RECIPE]) ? refuse_second_run(folder)
                                                                    : status;
}

enum exit_status set_folder_begin(struct set_folder *folder, const struct students *students,
                                  const struct cavegen_options *options)
{
    for (int i = 0; i < students->count; i++)
        if (students->items[i].member != NOBODY)
            folder->members.items[students->items[i].member].stays = true;
    if (!may_write_lists(folder))
        return EXIT_TROUBLE;
    if (!options->force && displaces_class(folder, options))
        return refuse_other_class(folder, options);
    if (folder->lock < 0 && make_and_lock(folder) != EXIT_DONE)
        return EXIT_TROUBLE;
    keep_private(folder);
    return EXIT_DONE;
}

static bool move(const struct set_folder *folder, enum set_file from, enum set_file to)
{
    if (rename(folder->paths[from], folder->paths[to]) == 0 || errno == ENOENT)
        return true;
    cli_failure(folder->paths[from], CAVE_IO_ERROR);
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
    const struct members *members = data;
    manifest_write_header(out, &members->added);
    for (int i = 0; i < members->folders.count; i++)
        if (is_away(&members->items[i]))
            manifest_write_row(out, &members->items[i].row, &members->added);
}

static bool write_dropped(const struct set_folder *folder)
{
    const char *path = folder->paths[SET_DROPPED];
    if (anyone_is_away(&folder->members))
        return output_write(path, &manifest_kind, write_those_away, &folder->members) == EXIT_DONE;
    if (folder->dropped != TABLE_READ || unlink(path) == 0)
        return true;
    cli_failure(path, CAVE_IO_ERROR);
    return false;
}

static bool write_manifest(const struct set_folder *folder, const struct batch *batch)
{
    const enum set_file file =
        exists(folder->paths[SET_UNFINISHED]) ? SET_UNFINISHED : SET_MANIFEST;
    const struct extent rows = {batch->manifest, 0, ftell(batch->manifest)};
    return output_write(folder->paths[file], &manifest_kind, copy_extent, &rows) == EXIT_DONE &&
           move(folder, SET_UNFINISHED, SET_MANIFEST);
}

static void name_changes(const struct set_folder *folder)
{
    for (int i = 0; i < folder->members.folders.count; i++) {
        const struct member *member = &folder->members.items[i];
        if (member->listing != (member->stays ? DROPPED : LISTED))
            continue;
        const char *id = member->row.cells[MANIFEST_STUDENT],
                   *name = member->row.cells[MANIFEST_NAME];
        cli_note("%s%s%s%s %s%s", id, *name ? " (" : "", name, *name ? ")" : "",
                 member->stays ? "has returned, from " : "has left; their cave stays, listed in ",
                 folder->paths[SET_DROPPED]);
    }
}

/* While caves are being replaced the manifest is untrue, so it is set aside. Even a run that is
 * killed then leaves none that misleads. */
enum exit_status set_folder_finish(struct set_folder *folder, const struct batch *batch)
{
    int written = 0;
    if ((batch->differing > 0 && !move(folder, SET_MANIFEST, SET_UNFINISHED)) ||
        !write_caves(batch, &written) || !write_dropped(folder) || !write_manifest(folder, batch)) {
        cli_remark("the set is unfinished, and %s is %s: run this again to finish it",
                   folder->paths[SET_MANIFEST],
                   exists(folder->paths[SET_MANIFEST]) ? "out of date" : "missing");
        return EXIT_TROUBLE;
    }
    name_changes(folder);
    cli_note("wrote %d %s and %s; %d unchanged", written, plural(written, "cave", "caves"),
             folder->paths[SET_MANIFEST], batch->count - written);
    return EXIT_DONE;
}
