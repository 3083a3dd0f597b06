/* Opening an archive, with libarchive.
 *
 * Only files and folders are taken, and no litter. A path loses its "..", so nothing is written
 * outside the folder that is given. In a download, each item has limits of its own, and one that is
 * refused costs no other. */
#ifndef CAVEMARK_INTAKE_UNPACK_H
#define CAVEMARK_INTAKE_UNPACK_H

#include <stdint.h>

#include "common/cli/lookup.h"
#include "common/files/list.h"

/* How much has been unpacked. All zeros is nothing. */
struct unpacked {
    int64_t bytes;
    int files;
};

/* Unpacks one student's archive into a new folder, and adds to `so_far`. Returns why it is refused,
 * for the caller to free, or NULL. */
char *unpack_archive(const char *path, const char *folder, struct unpacked *so_far);

/* All zeros is none. */
struct refusals {
    struct lookup items; /* for the name of each that was refused, its place in `causes` */
    struct list causes;
};

/* The same, for an archive that may be a download. */
char *unpack_download(const char *path, const char *folder, struct refusals *refusals);

#endif
