/* One cave on its way from a file to a map. Its chambers are placed on a thread of their own, while
 * the caller gets on with the pages of earlier caves. */
#ifndef CAVEDOT_DRAWING_H
#define CAVEDOT_DRAWING_H

#include <pthread.h>

#include "sources.h"

/* It must not move. */
struct drawing {
    const struct source *source;
    struct cave_report *report;
    struct page_facts facts;
    struct page_map map;
    pthread_t thread;
    bool has_thread;
    enum exit_status status; /* a failure has had its remark */
};

/* Reads the cave, and reports its faults. */
void drawing_begin(struct drawing *drawing, const struct cavedot_options *options,
                   const struct source *source);

/* After this the map is whole, unless the status is a failure. */
void drawing_await(struct drawing *drawing);
void drawing_free(struct drawing *drawing);

#endif
