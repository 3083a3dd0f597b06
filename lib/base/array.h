/* Arrays on the heap, fixed and growing. */
#ifndef BASE_ARRAY_H
#define BASE_ARRAY_H

#include <stddef.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof *(array)))

/* Allocates `count` zeroed items. NULL always means that memory ran out, even for a count of 0. */
void *array_new(int count, size_t item_size);

/* Returns `items`, moved if need be so that it has room for `needed`; *capacity says how many fit.
 * Returns NULL if memory ran out, and then `items` is still good. New items are not zeroed. */
void *array_grow(void *items, int *capacity, int needed, size_t item_size);

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

#endif
