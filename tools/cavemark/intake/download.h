/* Splitting what is named on the command line into each student's work.
 *
 * A download is known by the names of the items at its top, which all follow one system's pattern.
 * The system that most of them fit is the one, so no student can pass for another by what they
 * call a file. The arguments may also be those items themselves. */
#ifndef CAVEMARK_INTAKE_DOWNLOAD_H
#define CAVEMARK_INTAKE_DOWNLOAD_H

#include "cavemark/intake/work.h"

struct intake {
    const char *const *paths;
    int count;
    const char *scratch;   /* an empty folder for what is unpacked, or NULL if there is no room */
    bool expects_download; /* so that a folder with one student's Canvas files is taken for one */
};

/* Adds the works, in the order given. False, after a remark, if two downloads overlap. */
bool read_submissions(struct works *works, const struct intake *intake);

#endif
