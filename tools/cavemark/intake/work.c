#include "cavemark/intake/work.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "cavemark/intake/handed_in.h"

struct work *works_add(struct works *works, struct work work)
{
    works->items =
        cli_need(array_grow(works->items, &works->capacity, works->count + 1, sizeof work));
    works->items[works->count] = work;
    return &works->items[works->count++];
}

void works_free(struct works *works)
{
    for (int i = 0; i < works->count; i++) {
        struct work *work = &works->items[i];
        origin_free(&work->origin);
        list_free(&work->paths);
        list_free(&work->names);
        free(work->label);
        free(work->fault);
    }
    free(works->items);
}

void work_add_piece(struct work *work, const char *path, const char *name)
{
    list_add(&work->paths, strdup(path), 0);
    list_add(&work->names, strdup(name), 0);
}

uint64_t digest_of_work(const struct work *work)
{
    uint64_t sum = 0;
    for (int i = 0; i < work->paths.count; i++)
        sum += digest_of_files(work->paths.items[i], work->names.items[i]);
    return sum;
}
