/* Writing a zip or another archive, with libarchive. */
#ifndef CLASS_SYSTEMS_BUNDLE_H
#define CLASS_SYSTEMS_BUNDLE_H

#include <stdbool.h>
#include <stdio.h>

#include "base/text.h"
#include "common/cli/buffer.h"

/* Returns the ending that makes a name an archive's, such as ".tar.gz", or NULL. */
const char *archive_ending(const char *name);

/* libarchive reads and writes names in the locale's encoding. Between a call with true and one with
 * false, that is UTF-8. The pairs may nest. */
void use_utf8_names(bool is_used);

/* Starts an archive of the kind that `name` ends with, or else a zip. A failure to write shows on
 * the stream, when it is closed. */
struct archive *bundle_open(FILE *out, const char *name);
void bundle_add(struct archive *bundle, const char *folder, const char *name, struct span bytes);
void bundle_close(struct archive *bundle);

/* Returns the bytes as gzip would pack them, with no name or time. The caller frees the text. */
struct buffer gzipped(struct span bytes);

#endif
