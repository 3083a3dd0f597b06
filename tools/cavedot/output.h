/* Printing finished maps and lists: each into a file of its own, or all into one booklet. */
#ifndef CAVEDOT_OUTPUT_H
#define CAVEDOT_OUTPUT_H

#include "cavedot/page/answer_list.h"
#include "cavedot/render/booklet.h"
#include "drawing.h"

/* A new printer, which has printed nothing, is all zeros but for its options. */
struct printer {
    const struct cavedot_options *options;
    struct booklet booklet;
    int misfits; /* caves that did not suit the paper */
};

enum exit_status print_drawing(struct printer *printer, const struct drawing *drawing);
enum exit_status print_list(struct printer *printer, const struct answer_list *list);

/* Writes the booklet, if there is one. */
enum exit_status finish_printing(struct printer *printer);

/* False, with a remark, if `output` is a terminal. */
bool may_take_binary(const char *output, const char *format);

#endif
