/* Many strings in one allocation, each known by its offset. */
#ifndef BASE_POOL_H
#define BASE_POOL_H

#include <stddef.h>

/* All zeros is an empty pool. */
struct pool {
    char *bytes;
    int used, capacity;
};

/* Copies `length` bytes and a NUL after them. Returns their offset, or -1 if memory ran out. */
int pool_add(struct pool *pool, const void *bytes, size_t length);

void pool_free(struct pool *pool);

#endif
