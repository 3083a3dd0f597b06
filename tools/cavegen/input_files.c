#include "input_files.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "check/codes.h"
#include "common/cli/buffer.h"
#include "common/cli/print_findings.h"
#include "common/files/input.h"
#include "format/export.h"
#include "generate/finish.h"

static struct cave_read_options reading_for(const struct settings *settings, unsigned flags)
{
    return (struct cave_read_options){.rules = request_from(settings).recipe.rules, .flags = flags};
}

static bool prepare(struct cave *from, enum cave_rules rules, const char *path)
{
    struct cave_remark remark = {""};
    const enum cave_status status = prepare_to_finish(from, rules, &remark);
    cli_need_memory(status != CAVE_NO_MEMORY);
    if (status != CAVE_OK)
        cli_remark("%s cannot be finished: %s", path, remark.text);
    return status == CAVE_OK;
}

static enum exit_status read_from(struct input_files *files, const struct cavegen_options *options)
{
    const char *path = options->settings.text[SETTING_FROM];
    struct cave_read_options reading = reading_for(&options->settings, READ_UNFINISHED);
    reading.allowed = CAVE_CODE_BIT(CAVE_CODE_NO_COUNT);
    const struct cave_report *report = files->from = input_read_cave(path, &reading);
    if (!report)
        return EXIT_TROUBLE;
    print_findings(stderr, path, report);
    if (report->errors > 0)
        cli_remark("%s cannot be finished until its faults are mended", path);
    return report->errors == 0 && prepare(report->cave, reading.rules, path) ? EXIT_DONE
                                                                             : EXIT_FAULT;
}

static enum exit_status read_map(struct input_files *files, const struct cavegen_options *options)
{
    const char *path = options->settings.text[SETTING_MAP];
    const struct cave_read_options reading = reading_for(&options->settings, CAVE_READ_MAP);
    const struct cave_report *report = files->map = input_read_cave(path, &reading);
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

enum exit_status input_files_read(struct input_files *files, const struct cavegen_options *options)
{
    const char *const *given = options->settings.text;
    const enum exit_status status = given[SETTING_MAP]    ? read_map(files, options)
                                    : given[SETTING_FROM] ? read_from(files, options)
                                                          : EXIT_DONE;
    files->has_names = given[SETTING_NAMES];
    return status == EXIT_DONE && files->has_names ? read_names(&files->names, given[SETTING_NAMES])
                                                   : status;
}

/* Returns a map as text, for the caller to free. It holds only what generation uses, so that
 * another copy of the same map compares equal. */
static char *describe_map(const struct cave *map)
{
    struct buffer text;
    write_rows(buffer_open(&text), map, CAVE_HUNTER | CAVE_HAZARDS, false);
    return buffer_close(&text);
}

void input_files_describe(struct input_files *files, struct settings *settings)
{
    if (files->map)
        settings->text[SETTING_MAP] = files->map_text = describe_map(files->map->cave);
    if (files->from)
        settings->text[SETTING_FROM] = files->from_text = describe_map(files->from->cave);
    if (files->has_names)
        settings->text[SETTING_NAMES] = files->names_text = list_join(&files->names, "\n");
}

/* Returns the report on a cave whose text a recipe kept, or NULL if that cannot be read. */
static struct cave_report *recall_cave(const char *kept, struct cave_read_options reading)
{
    char *text = cli_need(text_format("%s\n", kept));
    struct cave_report *report = read_cave_text(text, FORMAT_DAT, &reading);
    free(text);
    return report;
}

static bool recall_map(struct input_files *files, const struct settings *settings)
{
    files->map = recall_cave(settings->text[SETTING_MAP], reading_for(settings, CAVE_READ_MAP));
    return files->map && files->map->playable;
}

static bool recall_from(struct input_files *files, const struct settings *settings,
                        const char *path)
{
    const struct cave_read_options reading = reading_for(settings, READ_UNFINISHED);
    files->from = recall_cave(settings->text[SETTING_FROM], reading);
    return files->from && files->from->cave && prepare(files->from->cave, reading.rules, path);
}

enum exit_status input_files_recall(struct input_files *files, const struct settings *settings,
                                    const char *path)
{
    const char *names = files->has_names ? NULL : settings->text[SETTING_NAMES];
    FOR_EACH_LINE (name, names ? names : "")
        list_add(&files->names, strndup(name.start, name.length), 0);
    const enum setting kept =
        settings->text[SETTING_FROM] && !files->from ? SETTING_FROM : SETTING_MAP;
    if (kept == SETTING_FROM
            ? recall_from(files, settings, path)
            : files->map || !settings->text[SETTING_MAP] || recall_map(files, settings))
        return EXIT_DONE;
    cli_remark("%s: its map is damaged; give --%s again, with --force", path, setting_name(kept));
    return EXIT_FAULT;
}

struct request request_with(const struct input_files *files, const struct settings *settings)
{
    static const char *const none[] = {NULL};
    const struct list *names = &files->names;
    struct request request = request_from(settings);
    if (settings->text[SETTING_MAP])
        request.recipe.map = files->map->cave;
    if (settings->text[SETTING_FROM]) {
        struct cave_recipe *recipe = &request.recipe;
        request.from = files->from->cave;
        recipe->chambers = has_option(settings, 'n') ? recipe->chambers : CAVE_USUAL;
        recipe->wumpi = has_option(settings, 'w') ? recipe->wumpi : CAVE_USUAL;
    }
    if (settings->text[SETTING_NAMES]) {
        request.recipe.names = names->items ? (const char *const *)names->items : none;
        request.recipe.name_count = names->count;
    }
    return request;
}

void input_files_free(struct input_files *files)
{
    cave_report_free(files->map);
    list_free(&files->names);
    cave_report_free(files->from);
    free(files->from_text);
    free(files->map_text);
    free(files->names_text);
}
