/* Marks as text and JSON. */
#ifndef CAVEMARK_RESULTS_REPORT_H
#define CAVEMARK_RESULTS_REPORT_H

#include "cavemark/results/marks.h"
#include "common/files/guard.h"

struct class
{
    const struct scheme *scheme;
    struct submission *submissions;
    int count;
};

/* Each prints one submission's marks to standard output. print_score() gives one line. */
typedef void print_fn(const struct submission *submission, const struct scheme *scheme);
print_fn print_score, print_text, print_json;

/* The parts of the text for a submission that is marked, each with its lines indented. */
void write_commands_used(FILE *out, const struct submission *submission);
void write_failures(FILE *out, const struct submission *submission, const struct scheme *scheme);

/* An output_fn for a class of a single submission that was marked. */
void write_gradescope(FILE *out, const void *data);
extern const struct file_kind gradescope_kind;

#endif
