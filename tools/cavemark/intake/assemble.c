#include "cavemark/intake/assemble.h"

#include <errno.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cavemark/intake/sources.h"
#include "cavemark/intake/unpack.h"
#include "cavemark/run/programs.h"
#include "cavemark/run/worker.h"
#include "class/systems/bundle.h"
#include "common/files/path.h"

enum { MAX_NESTING = 4, MAX_WRAPPERS = 16 };

void copy_work(const char *from, const char *to, const struct omissions *left_out)
{
    if (scratch_copy(from, to, left_out))
        return;
    if (errno == EFBIG)
        worker_give_up("it has more than the limit of %d MiB or %d files", MAX_COPIED_MEGABYTES,
                       MAX_COPIED_FILES);
    worker_fail("cannot copy it to %s", to);
}

static bool has_entry(const char *folder, const char *name)
{
    struct stat file;
    char *path = path_join(folder, name);
    const bool is_there = lstat(path, &file) == 0;
    free(path);
    return is_there;
}

/* Returns a path in the folder that nothing has yet, and that ends with `name`. The caller frees
 * it. */
static char *free_path(const char *folder, const char *name)
{
    char *own = cli_need(strdup(name));
    for (int number = 2; has_entry(folder, own); number++) {
        free(own);
        own = cli_need(text_format("%d-%s", number, name));
    }
    char *path = path_join(folder, own);
    free(own);
    return path;
}

static void move(const char *from_folder, const char *from, const char *to_folder, const char *to)
{
    char *old = path_join(from_folder, from), *new = path_join(to_folder, to);
    if (rename(old, new) != 0)
        worker_fail("cannot move %s", from);
    free(old);
    free(new);
}

/* Moves a folder's contents up beside it, and removes it. False, with no change, if any of their
 * names is taken there. */
static bool lift(const char *folder)
{
    char *parent = path_folder(folder), *aside = free_path(parent, ".lifted");
    struct list names = list_folder(folder);
    bool has_room = true;
    for (int i = 0; i < names.count; i++)
        has_room &=
            !has_entry(parent, names.items[i]) || strcmp(names.items[i], path_name(folder)) == 0;
    if (has_room)
        move("", folder, "", aside);
    for (int i = 0; has_room && i < names.count; i++)
        move(aside, names.items[i], parent, names.items[i]);
    scratch_remove(aside);
    list_free(&names);
    free(parent);
    free(aside);
    return has_room;
}

/* Returns a file's name without the "-1" or the UUID that Canvas adds to one that it has had
 * before, or the " (1)" that a browser adds. The caller frees it. */
static char *first_name_of(const char *name, bool is_from_canvas)
{
    static const struct {
        const char *pattern;
        size_t length;
    } additions[] = {{"?* ([1-9])", 4},
                     {"?*([1-9])", 3},
                     {"?*-[1-9]", 2},
                     {"?*-[1-9][0-9]", 3},
                     {"?*-????????"
                      "-????"
                      "-????"
                      "-????"
                      "-????????????",
                      37}};
    enum { OF_BROWSERS = 2, ALL = sizeof additions / sizeof *additions };
    const char *ending = strrchr(name, '.') ? strrchr(name, '.') : "";
    char *stem = cli_need(strndup(name, strlen(name) - strlen(ending)));
    size_t added = 0;
    for (int i = 0; i < (is_from_canvas ? ALL : OF_BROWSERS) && !added; i++)
        added = fnmatch(additions[i].pattern, stem, 0) == 0 ? additions[i].length : 0;
    char *first = cli_need(text_format("%.*s%s", (int)(strlen(stem) - added), stem, ending));
    free(stem);
    return first;
}

/* Whether a command or another file uses the name, with any ending, as a Makefile uses part-1.o. A
 * Makefile-1 is no source yet, so every piece is read. */
static bool is_name_used(const struct work *work, int piece, struct commands given)
{
    enum { MOST_BYTES = 1 << 18 };
    const char *name = work->names.items[piece];
    char *stem = cli_need(strndup(name, strcspn(name, ".") + 1));
    bool is_named =
        (given.build && strstr(given.build, stem)) || (given.run && strstr(given.run, stem));
    for (int i = 0; i < work->paths.count && !is_named; i++) {
        struct buffer other = read_start("", work->paths.items[i], MOST_BYTES);
        const char *other_name = work->names.items[i];
        is_named = i != piece && strstr(other.text, stem) &&
                   (language_of(other_name) != NO_LANGUAGE || strstr(other_name, "akefile"));
        free(other.text);
    }
    free(stem);
    return is_named;
}

/* Returns each piece's name as the student had it. A true part-1.c keeps its number, since a
 * part-2.c would get the same name, or another file names it. */
static struct list restored_names(const struct work *work, struct commands given)
{
    struct list firsts = {0}, names = {0};
    struct lookup seen = {0}, shared = {0};
    for (int i = 0; i < work->names.count; i++) {
        list_add(&firsts, first_name_of(work->names.items[i], work->origin.system == CANVAS), 0);
        if (lookup_add(&seen, firsts.items[i], i) >= 0)
            lookup_add(&shared, firsts.items[i], i);
    }
    for (int i = 0; i < work->names.count; i++) {
        const char *own = work->names.items[i], *first = firsts.items[i];
        const bool stays = strcmp(own, first) == 0 || archive_ending(own) ||
                           lookup_find(&shared, first) >= 0 || is_name_used(work, i, given);
        list_add(&names, strdup(stays ? own : first), 0);
    }
    list_free(&firsts);
    lookup_free(&seen);
    lookup_free(&shared);
    return names;
}

static void copy_pieces(const struct work *work, const char *to, struct commands given,
                        const struct omissions *left_out)
{
    struct list names = restored_names(work, given);
    const bool is_one_folder = names.count == 1 && !*names.items[0];
    if (is_one_folder)
        copy_work(work->paths.items[0], to, left_out);
    else if (mkdir(to, 0700) != 0)
        worker_fail("cannot make %s", to);
    for (int i = 0; i < names.count && !is_one_folder; i++) {
        char *path = free_path(to, *names.items[i] ? names.items[i] : "more");
        copy_work(work->paths.items[i], path, left_out);
        if (!*names.items[i])
            lift(path);
        free(path);
    }
    list_free(&names);
}

/* Its files take its place, or have a folder of their own if any of their names is taken. An
 * archive that is refused stays, for the teacher. */
static void open_archive(const char *path, struct unpacked *so_far)
{
    const char *name = path_name(path);
    char *parent = path_folder(path),
         *stem = cli_need(text_format("%.*s.unpacked",
                                      (int)(strlen(name) - strlen(archive_ending(name))), name)),
         *folder = free_path(parent, stem), *cause = unpack_archive(path, folder, so_far);
    scratch_remove(cause ? folder : path);
    if (cause)
        worker_give_up("%s %s", name, cause);
    lift(folder);
    free(parent);
    free(stem);
    free(folder);
}

static void open_archives(const char *folder)
{
    struct unpacked so_far = {0};
    for (int nesting = 0, opened = 1; opened > 0; nesting++) {
        struct list files = list_files(folder);
        opened = 0;
        for (int i = 0; i < files.count; i++) {
            if (!archive_ending(files.items[i]))
                continue;
            if (nesting == MAX_NESTING)
                worker_give_up("it has archives within archives more than %d deep", MAX_NESTING);
            char *path = path_join(folder, files.items[i]);
            open_archive(path, &so_far);
            opened++;
            free(path);
        }
        list_free(&files);
    }
}

static void drop_built_files(const char *folder)
{
    struct list files = list_files(folder);
    for (int i = 0; i < files.count; i++) {
        char *path = path_join(folder, files.items[i]);
        if (is_built_file(path))
            unlink(path);
        free(path);
    }
    list_free(&files);
}

/* Returns the name of the one folder that holds all the source or, if there is no source, all the
 * files; or NULL. The caller frees it. */
static char *find_wrapper(const char *folder, const struct source_files *sources)
{
    struct list files = sources->count ? (struct list){0} : list_files(folder);
    FOR_EACH_SOURCE (source, sources)
        list_add(&files, strdup(source->path), 0);
    const char *first = files.count ? files.items[0] : "";
    const size_t length = strcspn(first, "/");
    bool holds_all = first[length];
    for (int i = 1; i < files.count; i++)
        holds_all &= strncmp(files.items[i], first, length + 1) == 0;
    char *name = holds_all ? cli_need(strndup(first, length)) : NULL;
    list_free(&files);
    return name;
}

/* Whether a folder is a package, or has its name in a command or in a path in the source. */
static bool is_needed(const char *name, const struct source_files *sources, struct commands given)
{
    struct list words = {0};
    char *in_path = cli_need(text_format("\"%s/", name));
    list_command_words(&words, given.build);
    list_command_words(&words, given.run);
    bool is_named = false;
    for (int i = 0; i < words.count; i++) {
        const char *word = words.items[i] + (starts_with(words.items[i], "./") ? 2 : 0);
        is_named |=
            starts_with(word, in_path + 1) ||
            (i > 0 && strcmp(words.items[i], name) == 0 &&
             (strcmp(words.items[i - 1], "cd") == 0 || strcmp(words.items[i - 1], "-C") == 0));
    }
    FOR_EACH_SOURCE (source, sources)
        is_named |= (source->language == JAVA && !*source->home) ||
                    is_in_python_package(sources, source) || strstr(source->text, in_path);
    list_free(&words);
    free(in_path);
    return is_named;
}

static bool unwrap(const char *folder, struct commands given)
{
    struct source_files sources = sources_read(folder);
    char *name = find_wrapper(folder, &sources), *path = name ? path_join(folder, name) : NULL;
    const bool is_lifted = name && !is_needed(name, &sources, given) && lift(path);
    sources_free(&sources);
    free(name);
    free(path);
    return is_lifted;
}

/* A command that runs with no build may well run an executable that was handed in. */
void assemble_work(const struct work *work, const char *to, struct commands given,
                   const struct list *left_out)
{
    if (is_left_as_it_is(work, given)) {
        copy_work(work->paths.items[0], to, &(struct omissions){.paths = *left_out});
        return;
    }
    copy_pieces(work, to, given, &(struct omissions){*left_out, is_litter});
    open_archives(to);
    if (given.build || !given.run)
        drop_built_files(to);
    for (int wrappers = 0; wrappers < MAX_WRAPPERS && unwrap(to, given); wrappers++)
        worker_heed_stop();
}
