/* The file that an editing job is about. */
#ifndef WEB_EDITED_FILE_H
#define WEB_EDITED_FILE_H

#include <cave/file.h>

#include "toolkit.h"

struct edited_file {
    const char *path;
    enum format format;
    enum cave_rules rules;
    struct cave_report *report;
};

/* Reads the file that a job's RULES and FILE arguments give. Exits, after a remark, if it cannot be
 * read or is too large, or with `needs_cave` if not every row is understood. */
struct edited_file open_edited_file(char *argv[], unsigned flags, bool needs_cave);

#endif
