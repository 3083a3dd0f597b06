#include "class/owners.h"

void owners_add(struct owners *owners, const char *key, int student)
{
    const struct student *all = owners->students->items;
    const int first = lookup_add(&owners->first, key, student);
    if (first != NOBODY && first != student && all[first].listing == all[student].listing)
        lookup_add(&owners->shared, key, student);
}

int owner_of(const struct owners *owners, const char *key)
{
    return lookup_find(&owners->shared, key) == NOBODY ? lookup_find(&owners->first, key) : NOBODY;
}

void owners_free(struct owners *owners)
{
    lookup_free(&owners->first);
    lookup_free(&owners->shared);
}
