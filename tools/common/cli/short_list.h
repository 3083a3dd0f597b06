/* Items for a remark, of which only the first few are written out: "a, b and 7 more". */
#ifndef COMMON_CLI_SHORT_LIST_H
#define COMMON_CLI_SHORT_LIST_H

#include "common/cli/buffer.h"

/* All zeros is an empty one. */
struct short_list {
    struct buffer text;
    int count;
};

/* Counts an item, and returns the stream to write it to; or NULL if it is only counted. */
FILE *short_list_next(struct short_list *list);

/* Returns the items, for the caller to free; or NULL if there are none. */
char *short_list_close(struct short_list *list);

#endif
