/* A list of texts, and reading one from a file of one item a line, as people save it: a roster,
 * names for chambers, or weights. */
#ifndef COMMON_FILES_LIST_H
#define COMMON_FILES_LIST_H

#include "common/cli/cli.h"

/* All zeros is an empty list. */
struct list {
    char **items;
    int *lines; /* where each came from */
    int count, item_capacity, line_capacity;
};

/* Takes each line that is not blank, without the separators around it or a spreadsheet's quotes.
 * Remarks on what is wrong, which includes having more than `limit` items. */
enum exit_status list_read(struct list *list, const char *path, int limit);

/* Like list_read(), from a stream that is open already. */
enum exit_status list_take_lines(struct list *list, FILE *in, const char *path, int limit);

/* Takes over `item`, which is on the heap. */
void list_add(struct list *list, char *item, int line);

/* Adds a copy of `item`, unless the list has it. */
void list_add_new(struct list *list, const char *item);

/* Adds a copy of each stretch of `text` between any of the `gaps`. */
void list_split(struct list *list, const char *text, const char *gaps);

/* By their bytes. Their `lines` then mean nothing. */
void list_sort(struct list *list);

/* Returns the items with `joint` between them. The caller frees it. */
char *list_join(const struct list *list, const char *joint);

bool list_has(const struct list *list, const char *item);
void list_free(struct list *list);

#endif
