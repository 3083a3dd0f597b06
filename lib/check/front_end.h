/* What the library leaves to whoever shows its messages: a program, the web page, or nobody.
 *
 * Where the cure for a fault is something that the user does in the front end, such as giving an
 * option or pressing a button, the library only says which cure applies. */
#ifndef CHECK_FRONT_END_H
#define CHECK_FRONT_END_H

#include "model/model.h"

/* front_end.c has the library's own words for each, which show where it fits in a sentence. */
enum cure {
    CURE_ALLOW_DOUBLES,
    CURE_ALLOW_NOTHING,
    CURE_FINISH_PASSAGES,
    CURE_FILL_SKETCH,
    CURE_FILL_MAP,
    CURE_NAME_CHAMBERS,
    CURE_CONVERT,
    CURE_REWRITE,
    CURE_SEE_FINDINGS,
    CURE_CHECK_FORMAT,
    CURE_READ_AS_EDGES,
    CURE_READ_AS_DOT,
    CURE_READ_AS_GRAPH6,
    CURE_CHALK_FOR_NOTES,
    CURE_CHALK_FOR_DEDUCTION,
    CURES
};

struct front_end {
    appearance_fn *appearance; /* how a name prints, or NULL to compare names by their bytes */
    const char *cures[CURES];  /* in static storage; NULL leaves the library's words */
};

/* The words for a cure. `front_end` is NULL for a caller that has only the public headers. */
const char *cure_words(const struct front_end *front_end, enum cure cure);

#endif
