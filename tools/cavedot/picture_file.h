/* The files that pictures are written to: what they may replace, and where they may go. */
#ifndef CAVEDOT_PICTURE_FILE_H
#define CAVEDOT_PICTURE_FILE_H

#include "common/files/guard.h"
#include "options.h"

/* Returns the guard's rule for pictures: one may replace only another in its own format, known by
 * its ending or else by how it starts. */
struct file_kind picture_kind(const struct cavedot_options *options);

/* Returns the path that -O writes to, for the caller to free. It is beside the cave's file, or for
 * a student's cave SET/_VIEW/FOLDER.FORMAT, since their own folder is handed out. Makes SET/_VIEW
 * if need be, and returns NULL, after a remark, if it cannot. */
char *picture_path_for(const char *cave_path, const struct cavedot_options *options);

/* False, after a remark, if `output` is in a student's folder of a set. */
bool is_kept_from_students(const char *output);

#endif
