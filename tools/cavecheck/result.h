/* What is known about one checked file, and how to print that as text or as JSON. */
#ifndef CAVECHECK_RESULT_H
#define CAVECHECK_RESULT_H

#include <stdbool.h>

#include <cave/file.h>

#include "common/cli/cli.h"
#include "options.h"
#include "solve/explain/grading.h"

struct checked_file {
    const char *path;
    const struct cave_report
        *report; /* NULL if the file could not be read, which only JSON shows */
    bool passes;
    struct grading grading; /* filled in only for --grade or --key */
};

enum exit_status print_text(const struct checked_file *result,
                            const struct cavecheck_options *options);
void print_json(const struct checked_file *result, const struct cavecheck_options *options);

#endif
