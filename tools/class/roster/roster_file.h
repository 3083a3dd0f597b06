/* A roster's bytes as UTF-8 text. */
#ifndef CLASS_ROSTER_ROSTER_FILE_H
#define CLASS_ROSTER_ROSTER_FILE_H

#include "common/cli/cli.h"

struct encoding {
    const char *name; /* for iconv, or NULL */
    bool was_given;   /* by --encoding; a name kept by the set is used only if UTF-8 fails */
};

/* Reads the file into *text as UTF-8, or remarks on a failure. The caller frees *text either
 * way. */
enum exit_status read_roster_file(const char *path, struct encoding encoding, char **text);

/* The same, for a table of the toolkit's that a spreadsheet may have saved again. What is not UTF-8
 * is taken for Windows-1252, in which Excel saves its plain CSV. */
enum exit_status read_saved_table(const char *path, char **text);

#endif
