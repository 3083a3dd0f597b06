/* A hash table that numbers keys 0, 1, 2... as it first meets them. Callers keep values in an
 * array beside it. */
#ifndef BASE_TABLE_H
#define BASE_TABLE_H

#include <stddef.h>
#include <stdint.h>

#include "base/pool.h"

/* All zeros is an empty table. */
struct table {
    int count;
    struct table_entry *entries;
    int capacity;
    int *slots; /* an entry's number plus 1, or 0 */
    int slot_count;
    struct pool keys;
};

/* The key's number, which is the old `count` if the key is new; -1 if memory ran out. */
int table_add(struct table *table, const void *key, size_t length);

/* The key's number, or -1. */
int table_find(const struct table *table, const void *key, size_t length);

/* The key with a NUL after it, unaligned, and good until the next table_add(). */
const char *table_key(const struct table *table, int number);

void table_free(struct table *table);

/* The hash differs between platforms, so nothing that people see may depend on it. */
uint64_t hash_bytes(const void *bytes, size_t length);

#endif
