#include "ingredients.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "check/read.h"
#include "common/buffer.h"
#include "common/input.h"
#include "common/unicode.h"
#include "format/write.h"

static struct cave_read_options map_reading(const struct settings *settings)
{
    return (struct cave_read_options){.rules = request_from(settings).recipe.rules,
                                      .flags = CAVE_READ_MAP};
}

static enum exit_status read_map(struct ingredients *ingredients, const struct options *options)
{
    const char *path = options->settings.text[SETTING_MAP];
    const struct cave_read_options reading = map_reading(&options->settings);
    const struct cave_report *report = ingredients->map = input_read_cave(path, &reading);
    if (!report)
        return EXIT_TROUBLE;
    if (!options->quiet || !report->playable)
        print_findings(stderr, path, report);
    if (!report->playable)
        cli_remark("%s cannot be used as a map until its faults are mended", path);
    return report->playable ? EXIT_DONE : EXIT_FAULT;
}

static enum exit_status read_names(struct list *names, const char *path)
{
    const enum exit_status status = list_read(names, path, 2 * CAVE_MAX_CHAMBERS);
    for (int i = 0; status == EXIT_DONE && i < names->count; i++) {
        const size_t length = strlen(names->items[i]);
        if (length <= CAVE_MAX_NAME && !text_find_control(names->items[i], length))
            continue;
        cli_remark("%s:%d: this name %s", path, names->lines[i],
                   length > CAVE_MAX_NAME ? "is longer than the limit of 200 bytes"
                                          : "has a tab or another control character in it");
        return EXIT_FAULT;
    }
    return status;
}

enum exit_status ingredients_read(struct ingredients *ingredients, const struct options *options)
{
    const char *const *given = options->settings.text;
    const enum exit_status status = given[SETTING_MAP] ? read_map(ingredients, options) : EXIT_DONE;
    ingredients->has_names = given[SETTING_NAMES];
    return status == EXIT_DONE && ingredients->has_names
               ? read_names(&ingredients->names, given[SETTING_NAMES])
               : status;
}

/* Only what generation uses of it, so that another copy of the same map compares equal. */
static char *describe_map(const struct cave *map)
{
    struct buffer text;
    FILE *out = buffer_open(&text);
    fprintf(out, "%d", map->size);
    for (int chamber = 0; chamber < map->size; chamber++) {
        const int first = map->first_number, *leads = map->leads[chamber];
        const struct plain_row row = {
            chamber + first, .passages = {leads[0] + first, leads[1] + first, leads[2] + first},
            .name = map->contents[chamber] & MARK_NAMELESS ? "" : cave_name(map, chamber),
            .quotes_number = true};
        char line[MAX_PLAIN_ROW];
        const int length = format_plain_row(line, &row);
        fprintf(out, "\n%.*s", *row.name ? length : length - 1, line);
    }
    return buffer_close(&text);
}

static char *describe_names(const struct list *names)
{
    struct buffer text;
    FILE *out = buffer_open(&text);
    for (int i = 0; i < names->count; i++)
        fprintf(out, "%s%s", i ? "\n" : "", names->items[i]);
    return buffer_close(&text);
}

void ingredients_describe(struct ingredients *ingredients, struct settings *settings)
{
    if (ingredients->map)
        settings->text[SETTING_MAP] = ingredients->map_text = describe_map(ingredients->map->cave);
    if (ingredients->has_names)
        settings->text[SETTING_NAMES] = ingredients->names_text =
            describe_names(&ingredients->names);
}

static bool recall_map(struct ingredients *ingredients, const struct settings *settings)
{
    const struct cave_read_options reading = map_reading(settings);
    char *text = cli_need(text_format("%s\n", settings->text[SETTING_MAP]));
    FILE *in = cli_need(fmemopen(text, strlen(text), "r"));
    const enum cave_status status = read_cave(in, &reading, name_appearance, &ingredients->map);
    fclose(in);
    free(text);
    return status == CAVE_OK && ingredients->map->playable;
}

enum exit_status ingredients_recall(struct ingredients *ingredients,
                                    const struct settings *settings, const char *path)
{
    const char *names = ingredients->has_names ? NULL : settings->text[SETTING_NAMES];
    for (size_t length; names && *names; names += length + (names[length] != '\0')) {
        length = strcspn(names, "\n");
        list_add(&ingredients->names, strndup(names, length), 0);
    }
    if (ingredients->map || !settings->text[SETTING_MAP] || recall_map(ingredients, settings))
        return EXIT_DONE;
    cli_remark("%s: its map is damaged; give --map again, with --force", path);
    return EXIT_FAULT;
}

struct request request_with(const struct ingredients *ingredients, const struct settings *settings)
{
    static const char *const none[] = {NULL};
    const struct list *names = &ingredients->names;
    struct request request = request_from(settings);
    if (settings->text[SETTING_MAP])
        request.recipe.map = ingredients->map->cave;
    if (settings->text[SETTING_NAMES]) {
        request.recipe.names = names->items ? (const char *const *)names->items : none;
        request.recipe.name_count = names->count;
    }
    return request;
}

void ingredients_free(struct ingredients *ingredients)
{
    cave_report_free(ingredients->map);
    list_free(&ingredients->names);
    free(ingredients->map_text);
    free(ingredients->names_text);
}
