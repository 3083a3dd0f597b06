/* Printing finished maps: each into a file of its own, or all into one booklet. */
#ifndef CAVEDOT_OUTPUT_H
#define CAVEDOT_OUTPUT_H

#include "cavedot/render/booklet.h"
#include "drawing.h"

/* A new printer, which has printed nothing, is all zeros but for its options. */
struct printer {
    const struct cavedot_options *options;
    struct booklet booklet;
    int misfits; /* caves that did not suit the paper */
};

enum exit_status print_drawing(struct printer *printer, const struct drawing *drawing);

/* Writes the booklet, if there is one. */
enum exit_status finish_printing(struct printer *printer);

/* False, with a remark, if `output` is a terminal. */
bool may_take_binary(const char *output, const char *format);

#endif
