/* Finding each entry's own cave in the set of --set. */
#ifndef CAVEMARK_OWN_CAVES_H
#define CAVEMARK_OWN_CAVES_H

#include "cavemark/results_folder/entry.h"
#include "class/set.h"
#include "class/systems/directory.h"

/* All zeros has no caves. */
struct own_caves {
    bool is_open;
    struct set set;
    struct directory directory;
};

/* False, after a remark, unless the set can be read and is for that assignment. own_caves_close()
 * follows either way. */
bool own_caves_open(struct own_caves *caves, const char *path, const struct assignment *assignment);
void own_caves_close(struct own_caves *caves);

/* Returns the path of the entry's cave, for the caller to free; or NULL. */
char *own_cave_of(const struct own_caves *caves, const struct entry *entry);

#endif
