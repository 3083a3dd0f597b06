/* How chambers and passages look, on the map and in its legend. Kinds differ in shape and in
 * lightness as well as in hue, so that a photocopy or a colour-blind reader loses nothing. */
#ifndef CAVEDOT_RENDER_STYLE_H
#define CAVEDOT_RENDER_STYLE_H

#include <stdio.h>

#include "cavedot/view/page_facts.h"
#include "layout/geometry.h"

/* A chamber's radius in the DOT, which `size` then scales to the paper. At its true size Graphviz
 * would round each letter to a pixel, and each size of type to a point. */
#define RADIUS 100

/* In radii: the disc that holds a passage's number, and the end of a passage to nowhere. */
#define DISC_RADIUS 0.2
#define STUB_RADIUS 0.5

/* The largest size of type, in the DOT's units, to which the map's small words can be raised on a
 * page that must shrink the map. */
enum { LARGEST_TYPE = 32 };

#define INK "#1a1a1a"
#define SOFT_INK "#555555"
#define FAINT_INK "#cccccc"
#define ROUTE_INK "#0062a3"
#define DOUBT_INK "#7a3e9d"
#define FAULT_INK "#c4122f"

struct chamber_style {
    const char *shape, *fill, *ink, *warning_ink;
    int sides;           /* 0 for a circle; the first side of a polygon is its top */
    double inner, outer; /* from the centre to a side, and to a corner */
    struct point extent; /* half the width and height */
    double pen;
};

const struct chamber_style *style_of(unsigned contents);

/* Returns how far outside a chamber's outline `p` is, or less than 0 if it is inside. `p` is
 * measured from the chamber's centre. The figure may be too low, but is never too high. */
double beyond_outline(const struct chamber_style *style, struct point p);

/* Returns half the width that is `margin` inside the outline, at `height` above the centre; or less
 * than 0 if there is no room at that height. */
double half_width_at(const struct chamber_style *style, double height, double margin);

/* Node attributes for a chamber, or for its symbol at another radius. */
void put_chamber_style(FILE *out, const struct chamber_style *style, bool faulty, double radius);

/* Edge attributes for a passage, and node attributes for its number. */
void put_line_style(FILE *out, enum role role, bool is_dashed);
const char *disc_style(enum role role);

/* Node attributes for an arrowhead whose corners are `radius` from its place, and for a badge. */
void put_arrowhead_style(FILE *out, double radius, double angle, const char *ink);
void put_badge_style(FILE *out, const char *text, double type_size);

/* Returns a badge's size in ems. It holds only digits and punctuation, so no font need be asked. */
struct point badge_size(const char *text);

/* Writes a point as whole numbers, which Graphviz writes out again unchanged. */
void put_point(FILE *out, struct point p);

#endif
