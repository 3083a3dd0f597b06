/* What a confined program may read. The kernel only allows, so this is a list of open paths:
 *
 * - the system's folders;
 * - of a toolchain that is known by a file of its own, such as a JDK, the parts that it needs;
 * - of anything else on PATH, the compiled programs, and the scripts that are a toolchain's or that
 *   a command names, since a teacher's own scripts may hold secrets;
 * - what --allow-read names.
 *
 * Where one of those folders holds a private path, the whole branch that leads there stays closed,
 * since the rest of the course is likely to be in it, and the folder's other entries are opened. */
#ifndef CAVEMARK_RUN_READABLE_H
#define CAVEMARK_RUN_READABLE_H

#include "common/files/list.h"

/* All zeros opens nothing. Every path in these lists is a real path. */
struct readable {
    struct list open, private;
};

/* Marks a path as private. Call it before anything is opened. The path need not exist, and may be
 * NULL. */
void readable_keep_private(struct readable *readable, const char *path);

/* Opens a path for --allow-read. False, after a remark, if it is absent or is itself private. */
bool readable_allow(struct readable *readable, const char *path);

/* Opens the system's folders, the toolchains, and the programs among the commands' `words`. */
void readable_open_usual(struct readable *readable, const struct list *words);

bool readable_has(const struct readable *readable, const char *real_path);

void readable_free(struct readable *readable);

#endif
