#include "common/cli/lookup.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "common/cli/cli.h"

int lookup_add(struct lookup *lookup, const char *key, int value)
{
    const int known = lookup->keys.count, number = table_add(&lookup->keys, key, strlen(key));
    cli_need_memory(number >= 0);
    if (number < known)
        return lookup->values[number];
    lookup->values =
        cli_need(array_grow(lookup->values, &lookup->capacity, known + 1, sizeof *lookup->values));
    lookup->values[number] = value;
    return -1;
}

int lookup_find(const struct lookup *lookup, const char *key)
{
    const int number = table_find(&lookup->keys, key, strlen(key));
    return number < 0 ? -1 : lookup->values[number];
}

void lookup_free(struct lookup *lookup)
{
    table_free(&lookup->keys);
    free(lookup->values);
}
