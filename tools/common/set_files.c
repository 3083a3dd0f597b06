#include "common/set_files.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "common/cli.h"

#define SPACES " \t\r\n"

char *set_file_path(const char *folder, enum set_file file)
{
    static const char *const names[SET_FILES] = {"recipe.txt", "manifest.csv",
                                                 "manifest.csv.unfinished", "dropped.csv"};
    return cli_need(text_format("%s/%s", folder, names[file]));
}

static const char *trimmed(char *text)
{
    size_t length = strlen(text);
    while (length > 0 && strchr(SPACES, text[length - 1]))
        text[--length] = '\0';
    return text + strspn(text, SPACES);
}

static bool take_line(char *line, recipe_line_fn *take, void *context)
{
    char *colon = strchr(line, ':');
    if (colon)
        *colon = '\0';
    const char *option = text_after_mark(trimmed(line));
    if (*option == '#' || !colon)
        return *option == '#' || !*option;
    return take(context, option, trimmed(colon + 1));
}

int read_recipe_lines(FILE *in, recipe_line_fn *take, void *context)
{
    char *line = NULL;
    size_t room = 0;
    int bad_line = 0;
    for (int number = 1; !bad_line && getline(&line, &room, in) >= 0; number++)
        bad_line = take_line(line, take, context) ? 0 : number;
    free(line);
    return bad_line;
}
