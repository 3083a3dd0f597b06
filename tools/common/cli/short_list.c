#include "common/cli/short_list.h"

enum { MAX_LISTED = 24 };

FILE *short_list_next(struct short_list *list)
{
    if (list->count++ >= MAX_LISTED)
        return NULL;
    if (list->count == 1)
        return buffer_open(&list->text);
    fputs(", ", list->text.stream);
    return list->text.stream;
}

char *short_list_close(struct short_list *list)
{
    if (list->count > MAX_LISTED)
        fprintf(list->text.stream, " and %d more", list->count - MAX_LISTED);
    return list->count ? buffer_close(&list->text) : NULL;
}
