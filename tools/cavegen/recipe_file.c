/* Each line is "option: value". A value of several lines has one such for each of them. */
#include "recipe_file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "base/text.h"
#include "class/set_files.h"
#include "common/cli/buffer.h"
#include "common/files/output.h"
#include "generate/recipe.h"

/* So that any seed comes back exactly, though an editor trims lines or changes their ends. */
static void write_value(FILE *out, const char *value, size_t length)
{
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

static void write_settings(FILE *out, const void *data)
{
    const struct settings *settings = data;
    fputs("# How cavegen makes this set. Keep it from the students: it gives every cave.\n"
          "version: 1\n",
          out);
    for (int setting = 0; setting < SETTING_COUNT; setting++)
        for (const char *line = settings->text[setting]; line;) {
            const size_t length = strcspn(line, "\n");
            fprintf(out, "%s: ", setting_name((enum setting)setting));
            write_value(out, line, length);
            fputc('\n', out);
            line = line[length] ? line + length + 1 : NULL;
        }
}

enum exit_status recipe_write(const char *path, const struct settings *settings, bool is_new_seed)
{
    const mode_t mask = umask(077);
    chmod(path, 0600); /* of one that is there, since its successor takes its mode */
    const enum exit_status status =
        is_new_seed && has_contents(path) && !keep_original(path, "seed")
            ? EXIT_TROUBLE
            : output_write(path, &recipe_kind, write_settings, settings);
    umask(mask);
    return status;
}

static void read_value(FILE *out, const char *value)
{
    for (; *value; value++)
        if (strncmp(value, "\\x", 2) == 0 && strspn(value + 2, "0123456789abcdefABCDEF") >= 2) {
            fputc((int)strtol((char[]){value[2], value[3], '\0'}, NULL, 16), out);
            value += 3;
        } else {
            fputc(*value, out);
        }
}

static bool take_setting(void *context, const char *name, const char *value)
{
    struct buffer *values = context;
    for (int setting = 0; setting < SETTING_COUNT; setting++) {
        struct buffer *text = &values[setting];
        if (strcasecmp(name, setting_name((enum setting)setting)) != 0)
            continue;
        if (text->stream)
            fputc('\n', text->stream);
        read_value(text->stream ? text->stream : buffer_open(text), value);
        return (setting != SETTING_TWINS && setting != SETTING_ONE_WORD) ||
               strcasecmp(value, "yes") == 0;
    }
    return strcasecmp(name, "version") == 0 && strcmp(value, "1") == 0;
}

/* Returns the first line that makes no sense, or 0. */
static int read_lines(struct recipe_file *recipe, FILE *in)
{
    struct buffer values[SETTING_COUNT] = {{0}};
    const int bad_line = read_recipe_lines(in, take_setting, values);
    for (int setting = 0; setting < SETTING_COUNT; setting++)
        if (values[setting].stream)
            recipe->settings.text[setting] = recipe->texts[setting] =
                buffer_close(&values[setting]);
    return bad_line;
}

enum exit_status recipe_read(struct recipe_file *recipe, const char *path, const char *forced)
{
    FILE *in = fopen(path, "r");
    if (!in)
        return errno == ENOENT ? EXIT_DONE : cli_failure(path, CAVE_IO_ERROR);
    const int bad_line = read_lines(recipe, in);
    const bool is_whole = !bad_line && !ferror(in) && recipe_exists(recipe),
               is_needed = !starts_afresh(recipe, forced);
    fclose(in);
    if (!is_whole)
        recipe_free(recipe);
    if (!is_needed)
        return EXIT_DONE;
    if (bad_line)
        cli_remark("%s:%d: this is no line of a recipe that this release knows", path, bad_line);
    if (!is_whole) {
        cli_remark("%s cannot be used: mend it, or move it away and give the seed and all the "
                   "options",
                   path);
        return EXIT_FAULT;
    }
    cli_blame(path);
    request_from(&recipe->settings);
    cli_blame(NULL);
    return EXIT_DONE;
}

/* With each usual value made the actual one, so that -n 20 is the same as no -n. */
static struct cave_generator settled(const struct input_files *files,
                                     const struct settings *settings)
{
    const struct request request = request_with(files, settings);
    struct cave_generator generator = generator_for(&request);
    settle_generator(&generator, &(struct cave_remark){""});
    return generator;
}

static bool ask_the_same(struct cave_generator one, struct cave_generator other)
{
    const struct cave_recipe *a = &one.recipe, *b = &other.recipe;
    return a->rules == b->rules && a->shape == b->shape && a->difficulty == b->difficulty &&
           a->chambers == b->chambers && a->wumpi == b->wumpi && a->pits == b->pits &&
           a->bats == b->bats && a->first_number == b->first_number &&
           a->min_moves == b->min_moves && a->max_moves == b->max_moves &&
           a->one_word == b->one_word && one.min_steps == other.min_steps &&
           one.max_steps == other.max_steps;
}

static bool is_same(const struct settings *kept, enum setting setting, const char *given,
                    const struct input_files *files)
{
    const char *text = kept->text[setting];
    struct settings changed = *kept;
    changed.text[setting] = given;
    switch (setting) {
    case SETTING_ID: /* which only the roster can tell */
    case SETTING_ENCODING:
        return true;
    case SETTING_TWINS:
        return text;
    case SETTING_SEED:
    case SETTING_MAP:
    case SETTING_NAMES:
    case SETTING_FROM:
        return text && strcmp(text, given) == 0;
    default:
        return !find_clash(&changed) &&
               ask_the_same(settled(files, kept), settled(files, &changed));
    }
}

/* The seed is a secret, and a map or a list is too long to show. */
static void name_difference(const char *path, enum setting setting, const char *kept,
                            const char *given)
{
    const char *name = setting_name(setting);
    if (!kept)
        cli_remark("%s: this set was made without --%s", path, name);
    else if (setting == SETTING_SEED || setting >= SETTING_MAP)
        cli_remark("%s: this set's --%s differs from the one given", path, name);
    else
        cli_remark("%s: this set was made with --%s %s, not %s", path, name, kept, given);
}

bool recipe_agrees(const struct recipe_file *recipe, const char *path, const struct settings *given,
                   const struct input_files *files)
{
    bool agrees = true;
    for (enum setting setting = SETTING_SEED; setting < SETTING_COUNT; setting++) {
        const char *text = given->text[setting];
        if (!text || is_same(&recipe->settings, setting, text, files))
            continue;
        name_difference(path, setting, recipe->settings.text[setting], text);
        agrees = false;
    }
    return agrees;
}

void recipe_free(struct recipe_file *recipe)
{
    for (int setting = 0; setting < SETTING_COUNT; setting++)
        free(recipe->texts[setting]);
    *recipe = (struct recipe_file){0};
}
