/* The whole page as DOT: the paper, and the heading, map and legend on it. */
#ifndef CAVEDOT_PAGE_H
#define CAVEDOT_PAGE_H

#include <stdbool.h>

#include "map.h"

enum paper { PAPER_USUAL, PAPER_A4, PAPER_LETTER, PAPER_A3, PAPER_FIT };

/* Every place in it is fixed. `in_pixels` sets a resolution too. The caller frees it. */
char *compose_page(const struct map *map, const char *title, enum paper paper, bool in_pixels);

#endif
