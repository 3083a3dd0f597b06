#include "cavemark/results/folder_index.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/cli/buffer.h"
#include "common/files/list.h"
#include "common/files/path.h"

/* The path without "./" and needless slashes, escaped as a cell is. The caller frees it. */
static char *tidied(const char *path)
{
    struct list parts = {0};
    struct buffer text;
    FILE *out = buffer_open(&text);
    list_split(&parts, path, "/");
    for (int i = 0; i < parts.count; i++)
        if (strcmp(parts.items[i], ".") != 0)
            cli_print_escaped(out, "%s%s", *path == '/' || ftell(out) > 0 ? "/" : "",
                              parts.items[i]);
    list_free(&parts);
    return buffer_close(&text);
}

/* Returns the tidied absolute path of `folder`, as seen from `base`. The caller frees it. */
static char *place_of(const char *folder, const char *base)
{
    char *path = path_join(*folder == '/' ? "" : base, folder), *absolute = path_absolute(path),
         *place = tidied(absolute);
    free(path);
    free(absolute);
    return place;
}

/* Takes over `key`. */
static void add_key(struct folder_index *index, char *key, int row)
{
    lookup_add(&index->rows, key, row);
    free(key);
}

/* Whether `folder` exists when seen from the index's base. If so, that is the folder it means. */
static bool is_in_base(const struct folder_index *index, const char *folder)
{
    char *path = path_join(*folder == '/' ? "" : index->base, folder);
    const bool is_there = access(path, F_OK) == 0;
    free(path);
    return is_there;
}

/* A folder that is not found from the base is known by its path from the working folder, and
 * failing that by its text. */
void folder_index_add(struct folder_index *index, const char *folder, int row)
{
    const bool is_settled = is_in_base(index, folder);
    add_key(index, place_of(folder, is_settled ? index->base : "."), row);
    if (!is_settled)
        add_key(index, tidied(folder), row);
}

int folder_index_find(const struct folder_index *index, const char *folder)
{
    char *place = place_of(folder, "."), *text = tidied(folder);
    const int by_place = lookup_find(&index->rows, place),
              row = by_place >= 0 ? by_place : lookup_find(&index->rows, text);
    free(place);
    free(text);
    return row;
}

char *lasting_name(const struct folder_index *index, const char *folder)
{
    char *here = place_of(folder, "."), *there = place_of(folder, index->base);
    const bool would_mislead = is_in_base(index, folder) && strcmp(here, there) != 0;
    free(here);
    free(there);
    return would_mislead ? path_absolute(folder) : cli_need(strdup(folder));
}

void folder_index_free(struct folder_index *index)
{
    lookup_free(&index->rows);
}
