#include "cavemark/run/command.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/array.h"

char **ended_by_null(const struct list *list)
{
    char **array = cli_need(array_new(list->count + 1, sizeof *array));
    for (int i = 0; i < list->count; i++)
        array[i] = list->items[i];
    return array;
}

struct command command_new(const char *text, struct list variables)
{
    struct list words = {0};
    if (!strpbrk(text, "\t\n!\"#$&'()*;<=>?[\\]`{|}~"))
        list_split(&words, text, " ");
    return (struct command){text, words, variables, ended_by_null(&words),
                            ended_by_null(&variables)};
}

void command_free(struct command *command)
{
    list_free(&command->words);
    list_free(&command->variables);
    free(command->arguments);
    free(command->environment);
}

/* Starting the shell costs as much as a short game, and a path with plain words after it does not
 * need one. If that is no program, the shell is left to say so. */
void exec_command(const struct command *command)
{
    if (command->arguments[0] && strchr(command->arguments[0], '/'))
        execve(command->arguments[0], command->arguments, command->environment);
    execle("/bin/sh", "sh", "-c", command->text, (char *)NULL, command->environment);
}
