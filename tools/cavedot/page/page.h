/* Whole pages as DOT, with every place fixed. */
#ifndef CAVEDOT_PAGE_PAGE_H
#define CAVEDOT_PAGE_PAGE_H

#include "cavedot/page/page_layout.h"

struct pages {
    const struct page_setup *setup;
    const struct page_map *map; /* NULL for a list */
    const struct heading *heading;
    const struct page_layout *layout;
    struct rows rest; /* the rows of the answer that are on no page yet */
    int count;        /* composed so far */
};

/* Each call returns one page, for the caller to free: the map's page, then any that the answer runs
 * on to, and then NULL. A list has no map's page. */
char *compose_next_page(struct pages *pages);

#endif
