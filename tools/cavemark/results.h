/* Marks as text, CSV and JSON. */
#ifndef CAVEMARK_RESULTS_H
#define CAVEMARK_RESULTS_H

#include "marks.h"

struct class
{
    const struct scheme *scheme;
    struct submission *submissions;
    int count;
};

/* One submission, to standard output. */
void print_text(const struct submission *submission, const struct scheme *scheme);
void print_json(const struct submission *submission, const struct scheme *scheme);

/* Each is an output_fn for a class. The second is for one of a single submission that was marked.
 */
void write_csv(FILE *out, const void *data);
void write_gradescope(FILE *out, const void *data);

#endif
