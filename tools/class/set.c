#include "class/set.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cave/rules.h>

#include "base/text.h"
#include "class/folder_name.h"
#include "common/files/input.h"
#include "common/files/output.h"

#define REWRITE "run cavegen on the set again, which rewrites it"

bool set_has(const struct set *set, enum set_file file)
{
    return access(set->paths[file], F_OK) == 0;
}

static enum exit_status refuse_second_run(const struct set *set)
{
    cli_remark("another run is making the set in %s; try again when it has ended", set->folder);
    return EXIT_TROUBLE;
}

/* The lock ends with the process, however that ends. A file system without locks goes without. */
static enum exit_status lock(struct set *set)
{
    set->lock = open(set->folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (set->lock < 0)
        return errno == ENOENT ? EXIT_DONE : cli_failure(set->folder, CAVE_IO_ERROR);
    return flock(set->lock, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK
               ? EXIT_DONE
               : refuse_second_run(set);
}

/* Adds each student in one of the set's lists who has a folder that no earlier student has. Returns
 * how reading the list went. */
static enum table_file add_listed(struct set *set, enum set_file file, enum listing listing)
{
    struct manifest manifest = manifest_read(set->paths[file], &set->added);
    FOR_EACH_STUDENT (row, &manifest.rows)
        if (row->folder && lookup_find(&set->students.folders, row->folder) == NOBODY) {
            row->listing = listing;
            students_add(&set->students, *row);
            *row = (struct student){0};
        }
    students_free(&manifest.rows);
    return manifest.found;
}

static void add_unlisted(struct set *set)
{
    DIR *folder = opendir(set->folder);
    for (const struct dirent *entry; folder && (entry = readdir(folder)) != NULL;) {
        const char *name = entry->d_name;
        if (!could_be_a_folder(name) || students_find(&set->students, name) != NOBODY)
            continue;
        char *path = cli_need(text_format("%s/%s/" USUAL_CAVE_FILE, set->folder, name));
        if (access(path, F_OK) == 0)
            students_add(&set->students,
                         (struct student){.folder = cli_need(strdup(name)), .listing = UNLISTED});
        free(path);
    }
    if (folder)
        closedir(folder);
}

static enum exit_status open_to_change(struct set *set)
{
    const enum exit_status status = lock(set);
    if (set->lock < 0 || status != EXIT_DONE)
        return status;
    if (add_listed(set, SET_MANIFEST, LISTED) == TABLE_UNREADABLE ||
        add_listed(set, SET_UNFINISHED, LISTED) == TABLE_UNREADABLE)
        return EXIT_TROUBLE;
    const enum table_file dropped = add_listed(set, SET_DROPPED, DROPPED);
    if (dropped == TABLE_UNREADABLE)
        return EXIT_TROUBLE;
    set->has_dropped = dropped == TABLE_READ;
    if (set_has(set, SET_UNFINISHED))
        cli_note("%s is unfinished, since a run with --force stopped part way", set->folder);
    add_unlisted(set);
    return EXIT_DONE;
}

static bool has_foreign_bytes(const struct students *students)
{
    bool has_any = false;
    FOR_EACH_STUDENT (one, students) {
        const char *const texts[] = {one->id,        one->name,  one->section,
                                     one->cave_path, one->route, NULL};
        for (const char *const *text = texts; *text; text++)
            has_any |= text_valid_prefix(*text, strlen(*text)) < strlen(*text);
    }
    return has_any;
}

static enum exit_status open_to_read(struct set *set)
{
    const char *path = set->paths[SET_MANIFEST];
    for (int file = 0; file < SET_FILES; file++)
        guard_input(set->paths[file], INPUT_OTHER);
    const struct manifest manifest = manifest_read(path, &set->added);
    set->students = manifest.rows;
    set->implies_recipe = manifest.implies_recipe;
    if (manifest.found == TABLE_ABSENT && set_has(set, SET_UNFINISHED))
        cli_remark("%s: this set is unfinished: run cavegen on it again", set->folder);
    else if (manifest.found == TABLE_ABSENT)
        cli_remark("%s: Is a directory, and not a set, since it has no manifest.csv", set->folder);
    else if (manifest.found == TABLE_FOREIGN)
        cli_remark("%s: this is not UTF-8 text with the columns 'student' and 'path'; save it "
                   "as that, or move it away and " REWRITE,
                   path);
    else if (manifest.found == TABLE_READ && set->students.count == 0)
        cli_remark("%s: this lists no student", path);
    else if (has_foreign_bytes(&set->students))
        cli_remark("%s: this is not UTF-8, so some names show codes such as \\xeb; " REWRITE, path);
    return set->students.count > 0 ? EXIT_DONE : EXIT_TROUBLE;
}

enum exit_status set_open(struct set *set, const char *folder, enum set_use use)
{
    *set = (struct set){folder, .lock = -1};
    for (int file = 0; file < SET_FILES; file++)
        set->paths[file] = set_file_path(folder, (enum set_file)file);
    const enum exit_status status = use == TO_READ ? open_to_read(set) : open_to_change(set);
    if (status == EXIT_DONE)
        set->recipe = recipe_read(set->paths[SET_RECIPE]);
    return status;
}

void set_close(struct set *set)
{
    for (int file = 0; file < SET_FILES; file++)
        free(set->paths[file]);
    students_free(&set->students);
    added_columns_free(&set->added);
    recipe_free(&set->recipe);
    if (set->lock >= 0)
        close(set->lock);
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
static void keep_private(const struct set *set)
{
    struct stat file;
    if (!is_set_folder(set->folder)
            ? !is_empty(set->folder) || fchmod(set->lock, 0700) != 0
            : stat(set->paths[SET_MANIFEST], &file) == 0 && !(file.st_mode & 077))
        umask(077);
}

/* Another run may have made the folder while this one was making its caves. */
static enum exit_status make_and_lock(struct set *set)
{
    enum exit_status status = make_private_folder(set->folder);
    if (status == EXIT_DONE)
        status = lock(set);
    return status == EXIT_DONE && set_has(set, SET_RECIPE) ? refuse_second_run(set) : status;
}

enum exit_status set_create(struct set *set)
{
    if (set->lock < 0 && make_and_lock(set) != EXIT_DONE)
        return EXIT_TROUBLE;
    keep_private(set);
    return EXIT_DONE;
}

/* Reads the recipe's rules into *rules. Returns why the recipe cannot say what they are, or
 * NULL. */
static const char *read_rules(const struct set *set, enum cave_rules *rules)
{
    const struct recipe *recipe = &set->recipe;
    bool has_seed = false;
    cli_blame(set->paths[SET_RECIPE]);
    for (int i = 0; i < recipe->options.count; i++) {
        has_seed |= strcasecmp(recipe->options.items[i], "seed") == 0;
        if (strcasecmp(recipe->options.items[i], "rules") == 0)
            *rules = cli_rules(recipe->values.items[i]);
    }
    cli_blame(NULL);
    if (recipe->error)
        return strerror(recipe->error);
    return !recipe->bad_line && (has_seed || recipe->has_version)
               ? NULL
               : "this is no recipe that this release knows";
}

/* The recipe holds the seed, so an assistant may well not have been given it. Only the sets of the
 * first release never had one. */
enum exit_status set_rules(const struct set *set, enum cave_rules *rules)
{
    const char *path = set->paths[SET_RECIPE];
    struct stat file;
    if (lstat(path, &file) != 0 && !set->implies_recipe) {
        cli_remark("%s has no recipe, so it is drawn under the %s rules; --rules names others",
                   set->folder, cave_describe_rules(*rules)->name);
        return EXIT_DONE;
    }
    const char *problem = read_rules(set, rules);
    if (problem)
        cli_remark("%s: %s, so the set's rules are unknown; name them with --rules", path, problem);
    return problem ? EXIT_TROUBLE : EXIT_DONE;
}
