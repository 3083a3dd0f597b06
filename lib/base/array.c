#include "base/array.h"

#include <limits.h>
#include <stdint.h>
#include <stdlib.h>

void *array_new(int count, size_t item_size)
{
    return calloc((size_t)max_int(count, 1), item_size);
}

void *array_grow(void *items, int *capacity, int needed, size_t item_size)
{
    if (items && needed <= *capacity)
        return items;
    const int doubled = *capacity <= INT_MAX / 2 ? *capacity * 2 : INT_MAX;
    const int room = max_int(max_int(doubled, needed), 16);
    if ((size_t)room > SIZE_MAX / item_size)
        return NULL;
    void *moved = realloc(items, (size_t)room * item_size);
    if (moved)
        *capacity = room;
    return moved;
}
