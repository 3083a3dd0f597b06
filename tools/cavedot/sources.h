/* The caves to draw: the files that were named, and those in the manifest of each set. */
#ifndef CAVEDOT_SOURCES_H
#define CAVEDOT_SOURCES_H

#include "common/cli/cli.h"
#include "options.h"

/* One cave to draw. It owns its strings. */
struct source {
    char *path, *bookmark;
    struct heading heading;
    enum cave_rules rules;
    char *name, *id, *section, *file; /* what tells its row of a list from others; any may be "" */
};

struct sources {
    struct source *all;
    int count, capacity;
};

/* Lists the caves in the order of their pages. A set that cannot be read gets a remark, and the
 * rest are still listed. */
enum exit_status list_sources(struct sources *sources, const struct cavedot_options *options);
void sources_free(struct sources *sources);

#endif
