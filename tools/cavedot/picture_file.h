/* The files that pictures are written to: what they may replace, and where -O puts them. */
#ifndef CAVEDOT_PICTURE_FILE_H
#define CAVEDOT_PICTURE_FILE_H

#include "common/files/guard.h"
#include "options.h"

/* A picture replaces one in its own format, known by its ending or else by how it starts. */
struct file_kind picture_kind(const struct cavedot_options *options);

/* For -O: the file beside a cave's, or for a student's in a set SET/_VIEW/FOLDER.FORMAT, since
 * their own folder is handed out. It makes that folder. NULL, after a remark, if it cannot. The
 * caller frees it. */
char *picture_path_for(const char *cave_path, const struct cavedot_options *options);

#endif
