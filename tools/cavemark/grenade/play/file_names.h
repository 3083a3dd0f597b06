/* The names that a program may have for its cave file, other than caves.dat. */
#ifndef CAVEMARK_GRENADE_PLAY_FILE_NAMES_H
#define CAVEMARK_GRENADE_PLAY_FILE_NAMES_H

#include "common/files/list.h"

/* Adds each text in the folder's files that is in quotes, or is a string of a compiled program, and
 * that has "cave" in it and ends in .dat or .txt. It stops at a few. */
void find_cave_file_names(struct list *names, const char *folder);

#endif
