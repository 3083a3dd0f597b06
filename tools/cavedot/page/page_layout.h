/* Sharing out the paper between the map and its captions. Lengths are in points, before any
 * enlargement. */
#ifndef CAVEDOT_PAGE_PAGE_LAYOUT_H
#define CAVEDOT_PAGE_PAGE_LAYOUT_H

#include <stdbool.h>

#include "cavedot/map/map.h"
#include "cavedot/page/captions.h"

#define PAGE_MARGIN 30
#define LONGEST_SIDE 14400 /* that PDF allows */
#define PAGE_GAP 10        /* between the parts of a page */
#define LEAST_POINTS 6     /* the smallest type that can be read */

enum paper { PAPER_USUAL, PAPER_A4, PAPER_LETTER, PAPER_A3, PAPER_FIT };

struct page_setup {
    enum paper paper;
    bool landscape, bare;
    bool has_pages; /* the format can hold more than one */
    bool in_pixels;
};

/* What has become of the paper that was asked for. */
enum paper_outcome { PAGE_FITS, PAGE_IS_LARGER, PAGE_IS_LONGER };

/* A page is composed at about the size of A4, and then enlarged. */
struct page_layout {
    struct point size;
    double margin, enlargement;
    double scale;       /* the DOT's units in a point */
    double least_type;  /* on the map, in points on the paper */
    double column;      /* the width of the legend and the answer */
    double answer_room; /* the height that the answer has on the first page */
    struct text_column heading, legend, answer;
    bool is_beside; /* the column is to the right of the map, and not below it */
    enum paper_outcome outcome;
};

/* The sizes of type for a proof or a list, the preferred first. */
enum { TEXT_SIZES = 3 };
extern const double text_sizes[TEXT_SIZES];

/* Returns the size of the paper that was named, or else of A4, the right way up. */
struct point named_paper(const struct page_setup *setup);

/* The height over the width that suits a map. A handout's is its key's, so that the two match. */
double aspect_for(const struct page_setup *setup, const struct page_facts *facts);

struct page_layout plan_page(const struct page_setup *setup, const struct page_map *map,
                             const struct heading *heading);
void page_layout_free(struct page_layout *layout);

/* Returns the box that the map may fill, measured from the top left corner of the page. */
struct bounds map_frame(const struct page_layout *layout);

/* Counts the columns that a page with no map has room for. */
static inline int columns_across(const struct page_layout *layout)
{
    return (int)((layout->heading.width + PAGE_GAP) / (layout->column + PAGE_GAP) + 0.001);
}

static inline struct point paper_size(const struct page_layout *layout)
{
    return times(layout->size, layout->enlargement);
}

#endif
