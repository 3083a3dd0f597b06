/* Finding a submission's row of marks, however its folder was typed. s1, s1/, ./s1 and its absolute
 * path are one folder. Two links to one folder are two, as a pair of students may have. */
#ifndef CAVEMARK_RESULTS_FOLDER_INDEX_H
#define CAVEMARK_RESULTS_FOLDER_INDEX_H

#include "common/cli/lookup.h"

/* All zeros but for the base is an empty one. */
struct folder_index {
    const char *base; /* the real folder of the marks, where an earlier run may have been made */
    struct lookup rows;
};

/* The first row for a folder stands. */
void folder_index_add(struct folder_index *index, const char *folder, int row);

/* Its row, or -1. */
int folder_index_find(const struct folder_index *index, const char *folder);

/* What to call it in a new row: as it was typed, or by its absolute path if that would mean
 * another folder when seen from the marks', as "." would. The caller frees it. */
char *lasting_name(const struct folder_index *index, const char *folder);

void folder_index_free(struct folder_index *index);

#endif
