/* Which student each key belongs to. A key that two of them have belongs to nobody. */
#ifndef CLASS_OWNERS_H
#define CLASS_OWNERS_H

#include "class/student.h"

/* All zeros but for the students is an empty one. */
struct owners {
    const struct students *students;
    struct lookup first, shared;
};

/* A student who has left shares nothing with one who is listed, so those must be added first. */
void owners_add(struct owners *owners, const char *key, int student);

/* Returns the student's number, or NOBODY. */
int owner_of(const struct owners *owners, const char *key);

void owners_free(struct owners *owners);

/* Takes from every student each ID that another has too. */
void drop_shared_ids(struct students *students);

#endif
