/* cavegen: writes a random, valid cave, or a set of them. */
#include <string.h>

#include "base/text.h"
#include "common/input.h"
#include "common/output.h"
#include "common/recipe_options.h"
#include "list.h"
#include "options.h"
#include "set.h"

/* The files that the recipe points into. */
struct ingredients {
    struct cave_report *map;
    struct list names;
};

static enum exit_status read_map(struct options *options, struct ingredients *ingredients)
{
    const struct cave_read_options reading = {.rules = options->recipe.rules,
                                              .flags = CAVE_READ_MAP};
    const struct cave_report *report = ingredients->map = input_read_cave(options->map, &reading);
    if (!report)
        return EXIT_TROUBLE;
    if (!options->quiet || !report->playable)
        print_findings(stderr, options->map, report);
    if (!report->playable) {
        cli_remark("%s cannot be used as a map until its faults are mended", options->map);
        return EXIT_FAULT;
    }
    options->recipe.map = report->cave;
    return EXIT_DONE;
}

static enum exit_status read_names(struct options *options, struct list *names)
{
    static const char *const none[] = {NULL};
    const enum exit_status status = list_read(names, options->names, 2 * CAVE_MAX_CHAMBERS);
    for (int i = 0; status == EXIT_DONE && i < names->count; i++) {
        const size_t length = strlen(names->items[i]);
        if (length <= CAVE_MAX_NAME && !text_find_control(names->items[i], length))
            continue;
        cli_remark("%s:%d: this name %s", options->names, names->lines[i],
                   length > CAVE_MAX_NAME ? "is longer than the limit of 200 bytes"
                                          : "has a tab or another control character in it");
        return EXIT_FAULT;
    }
    options->recipe.names = names->items ? (const char *const *)names->items : none;
    options->recipe.name_count = names->count;
    return status;
}

static enum exit_status write_one(const struct options *options)
{
    struct cave *cave;
    enum exit_status status = recipe_generate(&options->recipe, options->seed, &cave);
    if (status == EXIT_DONE)
        status = output_cave(options->output, cave);
    cave_free(cave);
    return status;
}

static enum exit_status write_caves(struct options options)
{
    const bool needs_seed = !options.seed, is_set = options.count || options.roster;
    const struct fresh_seed fresh = needs_seed ? cli_fresh_seed() : (struct fresh_seed){""};
    if (needs_seed)
        options.seed = fresh.text;
    const enum exit_status status = is_set ? write_set(&options) : write_one(&options);
    if (needs_seed && (status == EXIT_DONE || (is_set && status == EXIT_TROUBLE)))
        (is_set ? cli_remark : cli_aside)("seed %s",
                                          options.seed); /* a set cannot grow without it */
    return status;
}

int main(int argc, char *argv[])
{
    struct options options = parse_options(argc, argv);
    struct ingredients ingredients = {0};
    enum exit_status status = options.map ? read_map(&options, &ingredients) : EXIT_DONE;
    if (status == EXIT_DONE && options.names)
        status = read_names(&options, &ingredients.names);
    if (status == EXIT_DONE)
        status = write_caves(options);
    cave_report_free(ingredients.map);
    list_free(&ingredients.names);
    return cli_finish(status);
}
