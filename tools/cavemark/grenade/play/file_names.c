#include "cavemark/grenade/play/file_names.h"

#include <ftw.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "base/text.h"
#include "common/cli/buffer.h"
#include "common/files/input.h"

enum { MOST_NAMES = 4, LONGEST_NAME = 120, LARGEST_FILE = 4 << 20, OPEN_FOLDERS = 32, ENDING = 4 };

static struct list *found; /* nftw() passes no context */

static bool is_in_string(char c)
{
    return c >= ' ' && c <= '~' && c != '"' && c != '\'';
}

static bool mentions_cave(const char *name)
{
    for (; *name; name++)
        if (strncasecmp(name, "cave", 4) == 0)
            return true;
    return false;
}

/* A message such as "Cannot open caves.dat" has spaces, and no slash. */
static void consider(const char *start, size_t length)
{
    const char *ending = start + length - ENDING;
    if (strncasecmp(ending, ".dat", ENDING) != 0 && strncasecmp(ending, ".txt", ENDING) != 0)
        return;
    char *name = cli_need(strndup(start, length));
    if (mentions_cave(name) && strcmp(name, USUAL_CAVE_FILE) != 0 &&
        strcmp(name, "./" USUAL_CAVE_FILE) != 0 && (!strchr(name, ' ') || strpbrk(name, "/\\")) &&
        !list_has(found, name) && found->count < MOST_NAMES)
        list_add(found, strdup(name), 0);
    free(name);
}

static int search_file(const char *path, const struct stat *file, int kind, struct FTW *place)
{
    (void)kind, (void)place;
    FILE *in = S_ISREG(file->st_mode) && file->st_size <= LARGEST_FILE ? fopen(path, "r") : NULL;
    if (!in)
        return 0;
    struct buffer bytes;
    buffer_read(&bytes, in, LARGEST_FILE);
    for (size_t start = 0, end = 0; end < bytes.length; end++) {
        if (is_in_string(bytes.text[end]))
            continue;
        if (strchr("\"'", bytes.text[end]) && end - start > ENDING && end - start < LONGEST_NAME)
            consider(bytes.text + start, end - start);
        start = end + 1;
    }
    free(bytes.text);
    fclose(in);
    return 0;
}

void find_cave_file_names(struct list *names, const char *folder)
{
    found = names;
    nftw(folder, search_file, OPEN_FOLDERS, FTW_PHYS);
    found = NULL;
    list_sort(names);
}
