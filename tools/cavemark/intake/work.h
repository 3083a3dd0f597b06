/* One student's work as it was handed in, before anything in it is opened. */
#ifndef CAVEMARK_INTAKE_WORK_H
#define CAVEMARK_INTAKE_WORK_H

#include "class/systems/origin.h"
#include "common/files/list.h"

/* It owns its texts. */
struct work {
    char *label;   /* its path as it was typed, or that of its download and then its own name */
    bool is_typed; /* the label is such a path */
    struct origin origin;

    /* Its pieces: where each is, and the student's name for it. A folder whose contents are the
     * work has an empty name. */
    struct list paths, names;

    bool is_plain;  /* it is a folder that no system has named */
    bool is_absent; /* nothing could be read at that path */
    char *fault;    /* why it cannot be marked, or NULL */
};

/* All zeros is an empty list. */
struct works {
    struct work *items;
    int count, capacity;
};

/* Takes over `work`. The result is good until the next is added. */
struct work *works_add(struct works *works, struct work work);
void works_free(struct works *works);

void work_add_piece(struct work *work, const char *path, const char *name);
uint64_t digest_of_work(const struct work *work);

#endif
