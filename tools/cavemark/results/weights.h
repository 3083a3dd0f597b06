/* What each test is worth. */
#ifndef CAVEMARK_RESULTS_WEIGHTS_H
#define CAVEMARK_RESULTS_WEIGHTS_H

#include "cavemark/options.h"

struct weights {
    double points[MAX_TESTS];
};

/* One point each and none for an advisory test, unless --weights says otherwise. False, after a
 * remark, if that file will not do. */
bool weights_read(struct weights *weights, const struct cavemark_options *options);

/* Those that are not the usual, as "pit=2 move=0". The caller frees it. */
char *weights_describe(const struct weights *weights);

/* Reads such a description back, from that line of a file. False, after a remark, if it cannot. */
bool weights_recall(struct weights *weights, const char *described, const char *path, int line);

/* For --list, in a form that --weights reads. */
void weights_list(const struct weights *weights, test_set chosen);

#endif
