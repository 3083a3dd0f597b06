/* Finding a submission's row of marks, however its folder was typed. s1, s1/, ./s1 and its absolute
 * path are one folder. Two links to one folder are two, as a pair of students may have. */
#ifndef CAVEMARK_RESULTS_FOLDER_INDEX_H
#define CAVEMARK_RESULTS_FOLDER_INDEX_H

#include "common/cli/lookup.h"

/* An empty index is all zeros but for its base. */
struct folder_index {
    const char *base; /* the real folder of the marks, where an earlier run may have been made */
    struct lookup rows;
};

/* A folder that is added twice keeps its first row. */
void folder_index_add(struct folder_index *index, const char *folder, int row);

/* Returns the folder's row, or -1. */
int folder_index_find(const struct folder_index *index, const char *folder);

/* Returns the folder's name for a new row: as it was typed, or its absolute path if the typed name
 * would mean another folder when seen from `base`, as "." would. The caller frees it. */
char *lasting_name(const struct folder_index *index, const char *folder);

void folder_index_free(struct folder_index *index);

#endif
