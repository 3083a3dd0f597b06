/* A map from texts to numbers, in which the first number given for a text stands. */
#ifndef COMMON_CLI_LOOKUP_H
#define COMMON_CLI_LOOKUP_H

#include "base/table.h"

/* All zeros is an empty lookup. */
struct lookup {
    struct table keys;
    int *values, capacity;
};

/* Returns the value that `key` had already, or -1 if it now has `value`. */
int lookup_add(struct lookup *lookup, const char *key, int value);

/* Returns the key's value, or -1. */
int lookup_find(const struct lookup *lookup, const char *key);

void lookup_free(struct lookup *lookup);

#endif
