/* The marking scheme: which tests count, and what each is worth. */
#ifndef CAVEMARK_RESULTS_SCHEME_H
#define CAVEMARK_RESULTS_SCHEME_H

#include "cavemark/harness/assignment.h"

struct scheme {
    const struct assignment *assignment;
    test_set chosen;
    double points[MAX_TESTS];
};

/* Returns the tests that are chosen and are worth something. */
test_set tests_with_points(const struct scheme *scheme);

/* Gives each test one point, and an advisory one none, unless the file of weights at `path` says
 * otherwise. `path` may be NULL. False, after a remark, if the file will not do. */
bool weights_read(struct scheme *scheme, const char *path);

/* Returns the weights that are not the usual, as "pit=2 move=0". The caller frees it. */
char *weights_describe(const struct scheme *scheme);

/* Reads back what weights_describe() gave. False if it cannot, after a remark that names `path` and
 * `line`. */
bool weights_recall(struct scheme *scheme, const char *described, const char *path, int line);

/* Prints the chosen tests and their points for --list, in a form that --weights reads. */
void weights_list(const struct scheme *scheme);

#endif
