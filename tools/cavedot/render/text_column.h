/* Rows of text and symbols down a column, gathered so that they can be measured, cut into pages and
 * then written as DOT. Lengths are in points, from the top left corner of the column, on a page of
 * about the size of A4; a larger one is enlarged whole. */
#ifndef CAVEDOT_RENDER_TEXT_COLUMN_H
#define CAVEDOT_RENDER_TEXT_COLUMN_H

#include <stdio.h>

#include "cavedot/render/text_metrics.h"
#include "layout/geometry.h"

#define TEXT_LEADING 1.35 /* the height of a line, in ems */

/* Letters are rounded to pixels, so their widths vary a little with a page's scale. Text is
 * measured at a usual one, and lines are left some slack. */
#define USUAL_SCALE 4

struct text_style {
    struct font font;
    const char *ink;
};

enum item_kind { ITEM_TEXT, ITEM_BADGE, ITEM_CHAMBER, ITEM_BAR, ITEM_ARROWHEAD };

struct item {
    enum item_kind kind;
    unsigned contents; /* of a chamber */
    struct text_style style;
    struct point size;
    double drop; /* of its centre, below the middle of its row */

    /* The text column fills in the rest. */
    char *text;
    bool runs_on;             /* it is a paragraph's second line, or a later one */
    double left, top, bottom; /* the last two are its row's */
};

/* An empty column is all zeros but for its width. Its position, `x` and `y`, is where the next item
 * goes. */
struct text_column {
    double width;
    double x, y;
    struct item *items;
    int count, capacity;
};

void column_free(struct text_column *column);

double text_width(struct text_piece text, struct font font);

/* Each of these adds an item at the column's position, which is at the top of a row of this
 * `height`, and moves the position along the row. */
void column_write(struct text_column *column, struct text_piece text, struct text_style style,
                  double height);
void column_badge(struct text_column *column, const char *text, double type_size, double height);
void column_draw(struct text_column *column, struct item symbol, double height);

/* Writes between the column's position and the right margin, and moves to the left margin beneath.
 * The type shrinks, while it can still be read, if the text would be higher than `max_height`. */
void column_paragraph(struct text_column *column, const char *text, struct text_style style,
                      double max_height);

struct text_cell {
    const char *text;
    double left, width;
    struct text_style style;
};

/* Returns the least width of a cell in which `text` takes one line. */
double cell_width_for(const char *text, struct font font);

/* Writes cells side by side under a rule in `rule_ink`, each wrapped to its width, and moves to the
 * left margin beneath. Together they count as one paragraph. */
void column_cells(struct text_column *column, const struct text_cell cells[], int count,
                  const char *rule_ink);

/* The items of some whole rows. */
struct rows {
    const struct item *first, *end;
};

static inline struct rows all_rows(const struct text_column *column)
{
    return (struct rows){column->items,
                         column->count ? column->items + column->count : column->items};
}

static inline bool has_rows(struct rows rows)
{
    return rows.first != rows.end;
}

/* Takes from the top of `rest` as many rows as fit in `height`, and splits no paragraph but the
 * first. */
struct rows take_rows(struct rows *rest, double height);

struct dot_page {
    FILE *out;
    double height; /* of the page */
    double scale;  /* the DOT's units in a point */
    int nodes;     /* written so far, to name the next */
};

/* Writes the rows as DOT, with their top left corner at `corner`, which is measured from the
 * page's. */
void put_rows(struct dot_page *canvas, struct rows rows, struct point corner);

#endif
