/* A roster's bytes as UTF-8 text. */
#ifndef CLASS_ROSTER_FILE_H
#define CLASS_ROSTER_FILE_H

#include "common/cli/cli.h"

struct encoding {
    const char *name; /* for iconv, or NULL */
    bool was_given;   /* if it is only the set's last one, a roster in UTF-8 does without it */
};

/* Remarks on a failure. The caller frees *text either way. */
enum exit_status read_roster_file(const char *path, struct encoding encoding, char **text);

#endif
