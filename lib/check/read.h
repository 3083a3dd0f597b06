/* cave_read(), for a front end that has Unicode's tables and its own words for cures. */
#ifndef CHECK_READ_H
#define CHECK_READ_H

#include <cave/file.h>

#include "check/front_end.h"

/* As cave_read(). The cave keeps the front end's `appearance` if that matters to its names. */
enum cave_status read_cave(FILE *in, const struct cave_read_options *options,
                           const struct front_end *front_end, struct cave_report **report);

struct check;

/* `run` reads a stream in some format and, unless the draft has a refusal, checks it. */
struct checker {
    enum cave_status (*run)(struct check *check, FILE *in, const void *context);
    const void *context;
};

enum cave_status read_with(struct checker checker, FILE *in,
                           const struct cave_read_options *options,
                           const struct front_end *front_end, struct cave_report **report);

#endif
