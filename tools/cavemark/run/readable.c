#include "cavemark/run/readable.h"

#include <fnmatch.h>
#include <ftw.h>
#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/array.h"
#include "cavemark/run/programs.h"
#include "class/set_files.h"
#include "common/cli/buffer.h"
#include "common/files/path.h"

/* Not /usr, /usr/local or /opt as a whole, since a course may well be kept there. */
static const char system_folders[] =
    "bin sbin lib lib32 lib64 etc proc sys nix/store usr/*bin usr/lib* usr/include usr/share "
    "usr/games usr/*-linux-* usr/local/*bin usr/local/lib* usr/local/include usr/local/share "
    /* A Mac's */
    "System/Library System/Volumes/Preboot Library/Apple Library/Developer Library/Frameworks "
    "Library/Java Applications/Xcode*.app private/var/db private/var/select usr/local/Cellar "
    "usr/local/opt";

/* A toolchain is known by its `sign`, a path under the folder above its programs. Its `parts` in
 * that folder are then opened. */
static const struct toolchain {
    const char *sign, *parts;
} toolchains[] = {
    {"lib/gcc", "bin include lib lib64 libexec *-linux-*"},
    {"lib/clang", "bin include lib"},
    {"lib/jvm.cfg", "bin conf lib release"}, /* a JDK */
    {"jre/lib", "bin jre lib release"},      /* Java 8 */
    {"lib/python3*/os.py", "lib/python3* lib/libpython*"},
    {"pyvenv.cfg", "pyvenv.cfg lib lib64"},
    {"conda-meta", "bin include lib libexec share *-conda*"},
    {"shims", "bin libexec plugins pyenv.d shims version versions"}, /* pyenv */
    {"Cellar", "bin Cellar include lib opt share"},                  /* Homebrew */
};

/* Adds what matches a relative `pattern` under `folder`, whose own name is taken as it is. */
static void list_matches(struct list *paths, const char *folder, const char *pattern)
{
    struct buffer whole;
    FILE *out = buffer_open(&whole);
    for (; *folder; folder++)
        fprintf(out, "%s%c", strchr("*?[\\", *folder) ? "\\" : "", *folder);
    fprintf(out, "/%s", pattern);
    glob_t found = {0};
    glob(buffer_close(&whole), GLOB_NOSORT, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++)
        list_add(paths, strdup(found.gl_pathv[i]), 0);
    globfree(&found);
    free(whole.text);
}

void readable_keep_private(struct readable *readable, const char *path)
{
    if (path)
        list_add(&readable->private, path_target(path), 0);
}

bool readable_has(const struct readable *readable, const char *real_path)
{
    for (int i = 0; i < readable->open.count; i++)
        if (path_is_within(real_path, readable->open.items[i]))
            return true;
    return false;
}

static bool holds_private(const struct readable *readable, const char *folder)
{
    for (int i = 0; i < readable->private.count; i++)
        if (path_is_within(readable->private.items[i], folder))
            return true;
    return false;
}

/* No option names the roster, so any spreadsheet beside the course's other files may be it. */
static bool is_spreadsheet(const char *path)
{
    static const char *const endings[] = {".csv", ".tsv", ".xls", ".xlsx", ".ods"};
    const char *ending = strrchr(path_name(path), '.');
    for (int i = 0; ending && i < COUNT_OF(endings); i++)
        if (strcasecmp(ending, endings[i]) == 0)
            return true;
    return false;
}

/* Opens the folder's entries, but for spreadsheets, sets and any that hold a private path. A link
 * is passed over: what it leads to is open or closed in its own right. */
static void open_around_private(struct readable *readable, const char *folder, bool tells)
{
    struct list entries = {0};
    list_matches(&entries, strcmp(folder, "/") == 0 ? "" : folder, "*");
    for (int i = 0; i < entries.count; i++) {
        const char *path = entries.items[i];
        struct stat file;
        if (lstat(path, &file) != 0 || S_ISLNK(file.st_mode))
            continue;
        if (!holds_private(readable, path) && !is_spreadsheet(path) && !is_set_folder(path))
            list_add(&readable->open, strdup(path), 0);
        else if (tells)
            cli_remark("%s stays closed to students' code, as part of the course", path);
    }
    list_free(&entries);
}

static void open_path(struct readable *readable, const char *path, bool tells)
{
    char *real = realpath(path, NULL);
    if (real && !readable_has(readable, real) && !list_has(&readable->private, real)) {
        if (holds_private(readable, real))
            open_around_private(readable, real, tells);
        else
            list_add(&readable->open, strdup(real), 0);
    }
    free(real);
}

static void open_parts(struct readable *readable, const char *folder, const char *parts)
{
    struct list patterns = {0}, paths = {0};
    list_split(&patterns, parts, " ");
    for (int i = 0; i < patterns.count; i++)
        list_matches(&paths, folder, patterns.items[i]);
    for (int i = 0; i < paths.count; i++)
        open_path(readable, paths.items[i], false);
    list_free(&patterns);
    list_free(&paths);
}

static void open_toolchain(struct readable *readable, const char *program_folder)
{
    if (readable_has(readable, program_folder))
        return;
    char *prefix = path_folder(program_folder);
    for (int i = 0; i < COUNT_OF(toolchains); i++) {
        struct list signs = {0};
        list_matches(&signs, prefix, toolchains[i].sign);
        if (signs.count > 0)
            open_parts(readable, prefix, toolchains[i].parts);
        list_free(&signs);
    }
    free(prefix);
}

/* The program may be a link into a toolchain that is not on PATH itself, as a venv's Python is. */
static void open_program(struct readable *readable, const char *name)
{
    char *program = find_program(name), *folder = program ? path_folder(program) : NULL;
    if (program) {
        open_toolchain(readable, folder);
        open_path(readable, program, false);
    }
    free(program);
    free(folder);
}

static bool is_compiled(const char *path)
{
    static const char *const magics[] = {"\177ELF", "\xcf\xfa\xed\xfe", "\xca\xfe\xba\xbe"};
    char start[5] = "";
    FILE *in = is_executable(path) ? fopen(path, "r") : NULL;
    const bool is_read = in && fread(start, 4, 1, in) == 1;
    if (in)
        fclose(in);
    for (int i = 0; is_read && i < COUNT_OF(magics); i++)
        if (strcmp(start, magics[i]) == 0)
            return true;
    return false;
}

/* WSL adds Windows' own PATH, whose thousands of files are slow to look at and of no use. */
static void open_path_folder(struct readable *readable, const char *entry)
{
    char *folder = fnmatch("/mnt/?/*", entry, 0) == 0 ? NULL : realpath(entry, NULL);
    struct list programs = {0};
    if (folder)
        open_toolchain(readable, folder);
    if (folder && !readable_has(readable, folder))
        list_matches(&programs, folder, "*");
    for (int i = 0; i < programs.count; i++)
        if (is_compiled(programs.items[i]))
            open_path(readable, programs.items[i], false);
    list_free(&programs);
    free(folder);
}

void readable_open_usual(struct readable *readable, const struct list *words)
{
    struct list folders = {0}, names = {0};
    open_parts(readable, "", system_folders);
    list_path_folders(&folders);
    list_split(&names, toolchain_programs, " ");
    for (int i = 0; i < folders.count; i++)
        open_path_folder(readable, folders.items[i]);
    for (int i = 0; i < names.count + words->count; i++)
        open_program(readable, i < names.count ? names.items[i] : words->items[i - names.count]);
    list_free(&folders);
    list_free(&names);
}

static struct readable *searching; /* nftw() passes no context */

static int note_set(const char *path, const struct stat *file, int kind, struct FTW *place)
{
    (void)file, (void)place;
    if (kind == FTW_D && is_set_folder(path))
        readable_keep_private(searching, path);
    return 0;
}

bool readable_allow(struct readable *readable, const char *path)
{
    enum { OPEN_FOLDERS = 32 };
    char *real = realpath(path, NULL);
    if (!real) {
        cli_failure(path, CAVE_IO_ERROR);
        return false;
    }
    searching = readable;
    if (!list_has(&readable->private, real))
        nftw(real, note_set, OPEN_FOLDERS, FTW_PHYS);
    searching = NULL;
    const bool is_private = list_has(&readable->private, real);
    if (is_private)
        cli_remark("--allow-read %s would open a set, submissions, results, or the working or home "
                   "folder; name just the files or the folder that students' code needs",
                   path);
    open_path(readable, real, true);
    free(real);
    return !is_private;
}

void readable_free(struct readable *readable)
{
    list_free(&readable->open);
    list_free(&readable->private);
}
