#include "base/table.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/rng.h"

struct table_entry {
    uint32_t hash;
    int offset, length;
};

uint64_t hash_bytes(const void *bytes, size_t length)
{
    const unsigned char *next = bytes;
    uint64_t hash = length, word = 0;
    for (; length > sizeof word; length -= sizeof word, next += sizeof word) {
        memcpy(&word, next, sizeof word);
        hash = scramble(hash ^ word);
    }
    if (next != bytes) /* the last word may overlap the one before, which saves a loop */
        memcpy(&word, next + length - sizeof word, sizeof word);
    else
        while (length--)
            word = word << 8 | next[length];
    return scramble(hash ^ word);
}

/* The slot that holds the key, or the free one where it belongs. */
static int *slot_for(const struct table *table, uint32_t hash, const void *key, size_t length)
{
    const uint32_t mask = (uint32_t)table->slot_count - 1;
    for (uint32_t at = hash;; at++) {
        int *slot = &table->slots[at & mask];
        if (*slot == 0)
            return slot;
        const struct table_entry *entry = &table->entries[*slot - 1];
        if (entry->hash == hash && (size_t)entry->length == length &&
            memcmp(table->keys.bytes + entry->offset, key, length) == 0)
            return slot;
    }
}

static bool double_slots(struct table *table)
{
    const int slot_count = max_int(64, table->slot_count * 2);
    int *slots = array_new(slot_count, sizeof *slots);
    if (!slots)
        return false;
    const uint32_t mask = (uint32_t)slot_count - 1;
    for (int number = 0; number < table->count; number++) {
        uint32_t at = table->entries[number].hash;
        while (slots[at & mask])
            at++;
        slots[at & mask] = number + 1;
    }
    free(table->slots);
    table->slots = slots;
    table->slot_count = slot_count;
    return true;
}

int table_add(struct table *table, const void *key, size_t length)
{
    if (table->count >= table->slot_count / 2 && !double_slots(table))
        return -1;
    const uint32_t hash = (uint32_t)hash_bytes(key, length);
    int *slot = slot_for(table, hash, key, length);
    if (*slot)
        return *slot - 1;

    struct table_entry *entries =
        array_grow(table->entries, &table->capacity, table->count + 1, sizeof *entries);
    if (!entries)
        return -1;
    table->entries = entries;
    const int offset = pool_add(&table->keys, key, length);
    if (offset < 0)
        return -1;
    entries[table->count] = (struct table_entry){hash, offset, (int)length};
    *slot = ++table->count;
    return *slot - 1;
}

int table_find(const struct table *table, const void *key, size_t length)
{
    if (table->count == 0)
        return -1;
    return *slot_for(table, (uint32_t)hash_bytes(key, length), key, length) - 1;
}

const char *table_key(const struct table *table, int number)
{
    return table->keys.bytes + table->entries[number].offset;
}

void table_free(struct table *table)
{
    free(table->entries);
    free(table->slots);
    pool_free(&table->keys);
    *table = (struct table){0};
}
