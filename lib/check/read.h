/* cave_read(), for a program that knows more of Unicode than libc does. */
#ifndef CHECK_READ_H
#define CHECK_READ_H

#include <cave/file.h>

#include "model/model.h"

/* Names are judged by `appearance`, which the cave keeps if it matters, or with NULL by bytes. */
enum cave_status read_cave(FILE *in, const struct cave_read_options *options,
                           appearance_fn *appearance, struct cave_report **report);

struct check;

/* Reads a stream in some format, and unless the draft has a refusal, checks it. */
struct checker {
    enum cave_status (*run)(struct check *check, FILE *in, const void *context);
    const void *context;
};

enum cave_status read_with(struct checker checker, FILE *in,
                           const struct cave_read_options *options, appearance_fn *appearance,
                           struct cave_report **report);

#endif
