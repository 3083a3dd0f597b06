#include "base/pool.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"

int pool_add(struct pool *pool, const void *bytes, size_t length)
{
    const int offset = pool->used;
    if (length >= (size_t)(INT_MAX - offset))
        return -1;
    const int used = offset + (int)length + 1;
    char *grown = array_grow(pool->bytes, &pool->capacity, used, 1);
    if (!grown)
        return -1;
    memcpy(grown + offset, bytes, length);
    grown[used - 1] = '\0';
    pool->bytes = grown;
    pool->used = used;
    return offset;
}

void pool_free(struct pool *pool)
{
    free(pool->bytes);
    *pool = (struct pool){0};
}
