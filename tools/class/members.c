#include "class/members.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/array.h"
#include "base/text.h"
#include "class/folder_name.h"
#include "common/cli/cli.h"
#include "common/files/input.h"

/* A manifest may have been edited, and its paths must not lead out of the set. */
static bool could_be_a_folder(const char *name)
{
    const size_t length = strlen(name);
    if (length == 0 || text_valid_prefix(name, length) < length)
        return false;
    char *again = slugify(name);
    const bool is_same = strcmp(name, again) == 0;
    free(again);
    return is_same;
}

static void add_member(struct members *members, const char *folder, struct member member)
{
    const int number = members->folders.count, keys = members->keys.count;
    char *key = folder_key(folder);
    members->items = cli_need(
        array_grow(members->items, &members->capacity, number + 1, sizeof *members->items));
    members->first_with_key = cli_need(array_grow(members->first_with_key, &members->key_capacity,
                                                  keys + 1, sizeof *members->first_with_key));
    members->items[number] = member;
    cli_need_memory(table_add(&members->folders, folder, strlen(folder)) >= 0 &&
                    table_add(&members->keys, key, strlen(key)) >= 0);
    if (members->keys.count > keys)
        members->first_with_key[keys] = number;
    free(key);
}

struct reading {
    struct members *members;
    enum listing listing;
};

static void take_row(void *context, struct manifest_row row)
{
    const struct reading *reading = context;
    const char *path = row.cells[MANIFEST_PATH];
    char *folder = cli_need(strndup(path, strcspn(path, "/")));
    if (could_be_a_folder(folder) &&
        table_find(&reading->members->folders, folder, strlen(folder)) < 0)
        add_member(reading->members, folder, (struct member){row, reading->listing, false});
    else
        manifest_row_free(&row);
    free(folder);
}

enum table_file members_read(struct members *members, const char *path, enum listing listing)
{
    return manifest_read(path, &members->added, take_row, &(struct reading){members, listing});
}

void members_look_in(struct members *members, const char *set)
{
    DIR *folder = opendir(set);
    for (const struct dirent *entry; folder && (entry = readdir(folder)) != NULL;) {
        if (!could_be_a_folder(entry->d_name) || members_find(members, entry->d_name) >= 0)
            continue;
        char *path = cli_need(text_format("%s/%s/" USUAL_CAVE_FILE, set, entry->d_name));
        if (access(path, F_OK) == 0)
            add_member(members, entry->d_name, (struct member){.listing = UNLISTED});
        free(path);
    }
    if (folder)
        closedir(folder);
}

int members_find(const struct members *members, const char *id)
{
    char *folder = slugify(id), *key = folder_key(id);
    const int exact = table_find(&members->folders, folder, strlen(folder)),
              alike = table_find(&members->keys, key, strlen(key));
    free(folder);
    free(key);
    return exact >= 0 || alike < 0 ? exact : members->first_with_key[alike];
}

void members_free(struct members *members)
{
    for (int i = 0; i < members->folders.count; i++)
        manifest_row_free(&members->items[i].row);
    free(members->items);
    free(members->first_with_key);
    table_free(&members->folders);
    table_free(&members->keys);
    added_columns_free(&members->added);
}
