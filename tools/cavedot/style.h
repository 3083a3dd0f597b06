/* How chambers and passages look, on the map and in its legend. Kinds differ in shape and in
 * lightness as well as in hue, so that a photocopy or a colour-blind reader loses nothing. */
#ifndef CAVEDOT_STYLE_H
#define CAVEDOT_STYLE_H

#include <stdio.h>

#include "layout/geometry.h"
#include "page_facts.h"

/* A chamber's radius in the DOT, which `size` then scales to the paper. At its true size Graphviz
 * would round each letter to a pixel, and each size of type to a point. */
#define RADIUS 100

/* In radii: the disc that holds a passage's number, and the end of a passage to nowhere. */
#define DISC_RADIUS 0.2
#define STUB_RADIUS 0.5

#define INK "#1a1a1a"
#define SOFT_INK "#555555"
#define ROUTE_INK "#0062a3"
#define FAULT_INK "#c4122f"

struct chamber_style {
    const char *shape, *fill, *ink, *warning_ink;
    int sides;           /* 0 for a circle; the first side of a polygon is its top */
    double inner, outer; /* from the centre to a side, and to a corner */
    struct point extent; /* half the width and height */
    double pen;
};

const struct chamber_style *style_of(unsigned contents);

/* How far outside its outline a point is, as seen from a chamber's centre. Never too high. */
double beyond_outline(const struct chamber_style *style, struct point p);

/* Node attributes for a chamber, or for its symbol at another radius. */
void put_chamber_style(FILE *out, const struct chamber_style *style, bool faulty, double radius);

/* Edge attributes for a passage, and node attributes for its number. */
const char *line_style(enum role role);
const char *disc_style(enum role role);

/* Whole numbers, which Graphviz writes out again unchanged. */
void put_point(FILE *out, struct point p);

#endif
