#include "class/owners.h"

#include <stdlib.h>
#include <string.h>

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

void drop_shared_ids(struct students *students)
{
    struct owners owners = {.students = students};
    FOR_EACH_STUDENT (student, students)
        for (int i = 0; i < student->ids.count; i++) {
            char *key = id_key(student->ids.items[i], false);
            owners_add(&owners, key, (int)(student - students->items));
            free(key);
        }
    for (int number = 0; owners.shared.keys.count > 0 && number < students->count; number++) {
        struct list *ids = &students->items[number].ids, own = {0};
        for (int i = 0; i < ids->count; i++) {
            char *key = id_key(ids->items[i], false);
            if (owner_of(&owners, key) != NOBODY)
                list_add(&own, strdup(ids->items[i]), 0);
            free(key);
        }
        list_free(ids);
        *ids = own;
    }
    owners_free(&owners);
}
