#include "cavemark/intake/handed_in.h"

#include <dirent.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "base/array.h"
#include "base/rng.h"
#include "common/files/path.h"

enum language language_of(const char *path)
{
    static const struct {
        const char *ending;
        enum language language;
    } endings[] = {{".c", LANGUAGE_C},     {".cpp", LANGUAGE_CPP}, {".cc", LANGUAGE_CPP},
                   {".cxx", LANGUAGE_CPP}, {".c++", LANGUAGE_CPP}, {".h", HEADER},
                   {".hpp", HEADER},       {".hh", HEADER},        {".java", JAVA},
                   {".py", PYTHON}};
    const char *name = path_name(path);
    if (strcasecmp(name, "Makefile") == 0 || strcmp(name, "GNUmakefile") == 0)
        return MAKEFILE;
    for (int i = 0; i < COUNT_OF(endings); i++)
        if (has_ending(name, endings[i].ending))
            return endings[i].language;
    return NO_LANGUAGE;
}

static bool fits_any(const char *name, const char *const patterns[], int count)
{
    for (int i = 0; i < count; i++)
        if (fnmatch(patterns[i], name, 0) == 0)
            return true;
    return false;
}

bool is_litter(const char *name)
{
    static const char *const patterns[] = {"__MACOSX",
                                           "._*",
                                           ".DS_Store",
                                           "*.dSYM",
                                           "Thumbs.db",
                                           "desktop.ini",
                                           ".git",
                                           ".svn",
                                           ".idea",
                                           ".vs",
                                           ".vscode",
                                           ".history",
                                           ".gradle",
                                           ".metadata",
                                           ".cache",
                                           ".ccls-cache",
                                           "venv",
                                           ".venv",
                                           "__pycache__",
                                           "site-packages",
                                           "CMakeFiles",
                                           "cmake-build-*",
                                           ".ipynb_checkpoints"};
    return fits_any(name, patterns, COUNT_OF(patterns));
}

/* A .d file lists the headers of the student's own machine, which make would then miss. */
bool is_built_file(const char *path)
{
    static const char *const names[] = {"*.o",   "*.d",   "*.exe", "*.class",
                                        "*.pyc", "*.gch", "a.out"};
    static const char *const starts[] = {"\177ELF*", "\xcf\xfa\xed\xfe*", "\xca\xfe\xba\xbe*"};
    struct buffer head = read_start("", path, 0);
    const bool is_built = fits_any(path_name(path), names, COUNT_OF(names)) ||
                          fits_any(head.text, starts, COUNT_OF(starts));
    free(head.text);
    return is_built;
}

static mode_t mode_of(const char *path)
{
    struct stat file;
    return lstat(path, &file) == 0 ? file.st_mode : 0;
}

bool is_real_folder(const char *path)
{
    return S_ISDIR(mode_of(path));
}

struct list list_folder(const char *folder)
{
    struct list names = {0};
    DIR *listing = opendir(folder);
    for (const struct dirent *entry; listing && (entry = readdir(listing)) != NULL;) {
        const char *name = entry->d_name;
        char *path = path_join(folder, name);
        const mode_t mode = mode_of(path);
        if ((S_ISDIR(mode) || S_ISREG(mode)) && strcmp(name, ".") != 0 && strcmp(name, "..") != 0 &&
            !is_litter(name))
            list_add(&names, strdup(name), 0);
        free(path);
    }
    if (listing)
        closedir(listing);
    list_sort(&names);
    return names;
}

static void add_files(struct list *files, const char *folder, const char *prefix)
{
    struct list names = list_folder(folder);
    for (int i = 0; i < names.count; i++) {
        char *path = path_join(folder, names.items[i]), *inner = path_join(prefix, names.items[i]);
        if (is_real_folder(path))
            add_files(files, path, inner);
        else
            list_add(files, strdup(inner), 0);
        free(path);
        free(inner);
    }
    list_free(&names);
}

struct list list_files(const char *folder)
{
    struct list files = {0};
    add_files(&files, folder, "");
    return files;
}

struct buffer read_start(const char *folder, const char *name, size_t most)
{
    struct buffer bytes = {0};
    char *path = path_join(folder, name);
    FILE *in = fopen(path, "r");
    if (in) {
        buffer_read(&bytes, in, most);
        fclose(in);
    } else {
        bytes.text = cli_need(strdup(""));
    }
    free(path);
    return bytes;
}

/* FNV-1a */
uint64_t digest_of_bytes(uint64_t before, struct span bytes)
{
    for (size_t i = 0; i < bytes.length; i++)
        before = (before ^ (unsigned char)bytes.start[i]) * 0x100000001b3U;
    return before;
}

static uint64_t digest_of_file(const char *path, const char *name)
{
    char chunk[1 << 14];
    uint64_t digest = scramble(digest_of_bytes(1, span_of(name)));
    FILE *in = fopen(path, "r");
    for (size_t length; in && (length = fread(chunk, 1, sizeof chunk, in)) > 0;)
        digest = digest_of_bytes(digest, (struct span){chunk, length});
    if (in)
        fclose(in);
    return scramble(digest);
}

/* The files' digests are added up, so that their order does not matter. */
uint64_t digest_of_files(const char *path, const char *name)
{
    struct stat file;
    if (stat(path, &file) == 0 && S_ISREG(file.st_mode))
        return digest_of_file(path, name);
    struct list files = list_files(path);
    uint64_t sum = 0;
    for (int i = 0; i < files.count; i++) {
        char *whole = path_join(path, files.items[i]), *inner = path_join(name, files.items[i]);
        sum += digest_of_file(whole, inner);
        free(whole);
        free(inner);
    }
    list_free(&files);
    return sum;
}
