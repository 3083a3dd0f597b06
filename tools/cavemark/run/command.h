/* A command that is ready to be executed. All its memory is allocated beforehand, so that a child
 * of vfork() can start it. */
#ifndef CAVEMARK_RUN_COMMAND_H
#define CAVEMARK_RUN_COMMAND_H

#include "common/files/list.h"

struct command {
    const char *text;
    struct list words, variables;
    char **arguments, **environment; /* the same, each ended by NULL */
};

/* Takes over `variables`, each of which is NAME=VALUE. */
struct command command_new(const char *text, struct list variables);
void command_free(struct command *command);

/* Becomes the command, as `sh -c` would run it. Returns only on failure. */
void exec_command(const struct command *command);

/* Returns a list's items with NULL after them. The caller frees the array, and the list keeps the
 * items. */
char **ended_by_null(const struct list *list);

#endif
