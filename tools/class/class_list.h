/* The students of one run, and the folder that each of them gets. */
#ifndef CLASS_CLASS_LIST_H
#define CLASS_CLASS_LIST_H

#include "class/members.h"
#include "common/cli/cli.h"

enum { MAX_SET = 100000, NOBODY = -1 };

struct student {
    char *id, *name, *section; /* the last two are NULL if the roster does not say */
    int line;

    char *folder;     /* which may be empty */
    int member;       /* their number in the set as it was, or NOBODY */
    int duplicate_of; /* an earlier student with the same folder, or NOBODY */
};

/* All zeros is empty. */
struct students {
    struct student *items;
    int count, capacity;
    struct table taken; /* what tells the folders apart */
    int *owners, owner_capacity;
};

/* Copies the student's texts. A member of the set keeps their folder. */
void students_add(struct students *students, const struct members *members, const char *id,
                  const char *name, const char *section, int line);

/* Whether at least half of the students, or of those whom the manifest lists, are on both sides. */
bool are_mostly_members(const struct students *students, const struct members *members);

/* Remarks on every student of the file at `path` whose folder will not do. */
enum exit_status students_check(const struct students *students, const char *path);

void students_free(struct students *students);

#endif
