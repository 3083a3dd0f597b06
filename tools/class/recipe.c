#include "class/recipe.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "base/text.h"
#include "common/cli/buffer.h"
#include "common/files/output.h"

#define SPACES " \t\r\n"
#define VERSION "1"

/* Knows a recipe by its opening comment or by its seed, since it may be damaged, or have had its
 * seed taken out. */
static bool is_recipe(const struct file_kind *kind, const struct old_file *file)
{
    (void)kind;
    const char *head = text_after_mark(file->head);
    return strstr(head, "# How cavegen makes") == head || strstr(head, "seed:") == head ||
           strstr(head, "\nseed:");
}

const struct file_kind recipe_kind = {"a set's recipe", .recognises = is_recipe};

static const char *trimmed(char *text)
{
    size_t length = strlen(text);
    while (length > 0 && strchr(SPACES, text[length - 1]))
        text[--length] = '\0';
    return text + strspn(text, SPACES);
}

/* Undoes write_value(). The caller frees the result. */
static char *unescaped(const char *value)
{
    struct buffer text;
    FILE *out = buffer_open(&text);
    for (; *value; value++)
        if (strncmp(value, "\\x", 2) == 0 && strspn(value + 2, "0123456789abcdefABCDEF") >= 2) {
            fputc((int)strtol((char[]){value[2], value[3], '\0'}, NULL, 16), out);
            value += 3;
        } else {
            fputc(*value, out);
        }
    return buffer_close(&text);
}

static bool take_line(struct recipe *recipe, char *line, int number)
{
    char *colon = strchr(line, ':');
    if (colon)
        *colon = '\0';
    const char *option = text_after_mark(trimmed(line));
    if (*option == '#' || !colon)
        return *option == '#' || !*option;
    if (strcasecmp(option, "version") == 0)
        return recipe->has_version = strcmp(trimmed(colon + 1), VERSION) == 0;
    list_add(&recipe->options, strdup(option), number);
    list_add(&recipe->values, unescaped(trimmed(colon + 1)), number);
    return true;
}

struct recipe recipe_read(const char *path)
{
    FILE *in = fopen(path, "r");
    struct recipe recipe = {.error = in ? 0 : errno};
    if (!in)
        return recipe;
    char *line = NULL;
    size_t room = 0;
    for (int number = 1; !recipe.bad_line && getline(&line, &room, in) >= 0; number++)
        recipe.bad_line = take_line(&recipe, line, number) ? 0 : number;
    recipe.error = ferror(in) ? errno : 0;
    free(line);
    fclose(in);
    return recipe;
}

void recipe_add(struct recipe *recipe, const char *option, const char *value)
{
    for (const char *line = value; line;) {
        const size_t length = strcspn(line, "\n");
        list_add(&recipe->options, strdup(option), 0);
        list_add(&recipe->values, strndup(line, length), 0);
        line = line[length] ? line + length + 1 : NULL;
    }
}

/* Escapes whatever an editor might trim or change, so that any seed comes back exactly. */
static void write_value(FILE *out, const char *value)
{
    const size_t length = strlen(value);
    const bool is_plain =
        text_valid_prefix(value, length) == length && !text_find_control(value, length);
    for (size_t i = 0; i < length; i++) {
        const unsigned char byte = (unsigned char)value[i];
        if ((!is_plain && (byte < ' ' || byte > '~')) || byte == '\\' ||
            (byte == ' ' && (i == 0 || i == length - 1)))
            fprintf(out, "\\x%02x", byte);
        else
            fputc(byte, out);
    }
}

static void write_lines(FILE *out, const void *data)
{
    const struct recipe *recipe = data;
    fputs("# How cavegen makes this set. Keep it from the students: it gives every cave.\n"
          "version: " VERSION "\n",
          out);
    for (int i = 0; i < recipe->options.count; i++) {
        fprintf(out, "%s: ", recipe->options.items[i]);
        write_value(out, recipe->values.items[i]);
        fputc('\n', out);
    }
}

enum exit_status recipe_write(const struct recipe *recipe, const char *path, bool is_new_seed)
{
    const mode_t mask = umask(077);
    chmod(path, 0600); /* the new file takes the mode of the one that it replaces */
    const enum exit_status status =
        is_new_seed && has_contents(path) && !keep_original(path, "seed")
            ? EXIT_TROUBLE
            : output_write(path, &recipe_kind, write_lines, recipe);
    umask(mask);
    return status;
}

void recipe_free(struct recipe *recipe)
{
    list_free(&recipe->options);
    list_free(&recipe->values);
}
