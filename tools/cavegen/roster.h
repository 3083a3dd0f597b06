/* Who is in a set, and the folder that each of them gets. */
#ifndef CAVEGEN_ROSTER_H
#define CAVEGEN_ROSTER_H

#include "base/table.h"
#include "list.h"
#include "options.h"

enum { MAX_SET = 100000 };

/* All zeros is an empty roster. Student i has the folder numbered i. */
struct roster {
    struct list students;
    struct table folders;
    struct table on_disk; /* the same, as a Mac's file system tells them apart */
};

/* From --roster or --count. Remarks on every line that will not do. */
enum exit_status roster_make(struct roster *roster, const struct options *options);
void roster_free(struct roster *roster);

#endif
