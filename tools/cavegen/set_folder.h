/* A set on disk: its files, the lock on them, and the order in which they are written. */
#ifndef CAVEGEN_SET_FOLDER_H
#define CAVEGEN_SET_FOLDER_H

#include "batch.h"
#include "class/set_files.h"

struct set_folder {
    const char *path;
    char *paths[SET_FILES];
    int lock; /* a descriptor of the folder, or -1 while there is no folder */
    struct members members;
    enum table_file dropped;
};

/* Locks the folder, if it is there, and reads who is in it. set_folder_close() must follow. */
enum exit_status set_folder_open(struct set_folder *folder, const char *path);
void set_folder_close(struct set_folder *folder);

/* Makes the folder, if the students may be written there. The recipe must be written next, so that
 * a run which stops later can be finished by another. */
enum exit_status set_folder_begin(struct set_folder *folder, const struct students *students,
                                  const struct cavegen_options *options);

/* Writes the caves, moves the rows of those who have left, and writes the manifest. */
enum exit_status set_folder_finish(struct set_folder *folder, const struct batch *batch);

#endif
