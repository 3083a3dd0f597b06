/* The students who have a cave in a set already. */
#ifndef CLASS_MEMBERS_H
#define CLASS_MEMBERS_H

#include "base/table.h"
#include "class/manifest.h"

enum listing { LISTED, DROPPED, UNLISTED /* there is only their folder */ };

struct member {
    struct manifest_row row;
    enum listing listing;
    bool stays; /* they are on this run's roster */
};

/* All zeros is empty. Member i has the folder numbered i. */
struct members {
    struct member *items;
    int capacity;
    struct table folders;
    struct table keys; /* from folder_key() */
    int *first_with_key, key_capacity;
    struct added_columns added;
};

/* Each adds those that are not yet members: from a manifest, or from the set's folders. */
enum table_file members_read(struct members *members, const char *path, enum listing listing);
void members_look_in(struct members *members, const char *set);

/* The number of the member whom an ID means, though its case or its accents' form may have changed
 * or it may have had invisible characters; or -1. */
int members_find(const struct members *members, const char *id);

void members_free(struct members *members);

#endif
