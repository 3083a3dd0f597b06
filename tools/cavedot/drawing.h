/* One cave on its way from a file to a map. Its chambers are placed on a thread of their own, while
 * the caller gets on with the pages of earlier caves. */
#ifndef CAVEDOT_DRAWING_H
#define CAVEDOT_DRAWING_H

#include <pthread.h>

#include "sources.h"

/* A drawing must not move in memory once begun, since its map and its thread point into it. */
struct drawing {
    const struct source *source;
    struct cave_report *report;
    struct page_facts facts;
    struct page_map map;
    pthread_t thread;
    bool has_thread;
    enum exit_status status; /* a failure has had its remark */
};

/* Reads the cave, reports its faults, and starts to arrange its map if the view has one. Sets
 * drawing->status. */
void drawing_begin(struct drawing *drawing, const struct cavedot_options *options,
                   const struct source *source);

/* Waits until the map is arranged. There is no map to use if the status is a failure. */
void drawing_await(struct drawing *drawing);
void drawing_free(struct drawing *drawing);

#endif
