/* Why a person should look at a submission, in words that say what to look at. */
#ifndef CAVEMARK_HARNESS_REVIEW_H
#define CAVEMARK_HARNESS_REVIEW_H

#include "cavemark/harness/marking.h"

/* So many skips of tests that have points, and a score may say little about the program. */
enum { MANY_SKIPS = 5 };

/* Returns the reasons on one line, or an empty text if there is none. `scored` are the tests that
 * are chosen and have points, and `doubt` is one more reason, or NULL. The caller frees it. */
char *review_of(const struct marking *marking, test_set scored, const char *doubt);

#endif
