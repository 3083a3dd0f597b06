/* How many of some moments have each phrase. */
#ifndef CAVEMARK_ARROW_STUDY_CENSUS_H
#define CAVEMARK_ARROW_STUDY_CENSUS_H

#include "cavemark/arrow/study/study.h"

/* All zeros is a census of no moments. */
struct census {
    int *counts, capacity;
    int moments;
};

void census_add(struct census *census, const struct moment *moment);
void census_add_phrase(struct census *census, int phrase);
int census_count(const struct census *census, int phrase);

/* Returns the share of the moments that have the phrase, or 0 if there are none. */
double census_share(const struct census *census, int phrase);

void census_free(struct census *census);

#endif
