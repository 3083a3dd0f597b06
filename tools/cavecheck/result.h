/* What is known about one file, and its two printers. */
#ifndef CAVECHECK_RESULT_H
#define CAVECHECK_RESULT_H

#include <stdbool.h>

#include <cave/file.h>

#include "common/cli/cli.h"
#include "options.h"
#include "solve/explain/grading.h"

struct result {
    const char *path;
    const struct cave_report
        *report; /* NULL if the file could not be read, which only JSON shows */
    bool passes;
    struct grading grading; /* if it was asked for */
};

enum exit_status print_text(const struct result *result, const struct options *options);
void print_json(const struct result *result, const struct options *options);

#endif
