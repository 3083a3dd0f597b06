/* Choosing the cave: a file, a bare map with hazards added, or a fresh one. */
#include "venue.h"

#include <errno.h>
#include <unistd.h>

#include "base/text.h"
#include "cli/buffer.h"
#include "cli/input.h"
#include "cli/recipe_options.h"

/* A caves.dat that is there but cannot be read is an error to report, not a reason to move on. */
static bool usual_file_exists(void)
{
    return access(USUAL_CAVE_FILE, F_OK) == 0 || errno != ENOENT;
}

static const char *choose_path(const struct options *options)
{
    if (options->path || options->fresh)
        return options->path;
    if (options->recipe.rules == CAVE_RULES_ARROW) {
        if (usual_file_exists())
            cli_remark("this is a fresh cave; to play %s, name it: wumpus --rules arrow %s",
                       USUAL_CAVE_FILE, USUAL_CAVE_FILE);
        return NULL;
    }
    if (usual_file_exists())
        return USUAL_CAVE_FILE;
    cli_remark("there is no %s here, so this is a fresh cave", USUAL_CAVE_FILE);
    return NULL;
}

static enum exit_status judge_file(const struct venue *venue, const struct cave_report *report)
{
    const struct options *options = venue->options;
    if (!report->playable) {
        print_findings(stderr, venue->path, report);
        cli_remark("%s cannot be played", venue->path);
        return EXIT_FAULT;
    }
    if (report->bare ? options->sets_map : options->fresh) {
        cli_remark(report->bare ? "%s is a map already, so -n and --shape do not apply"
                                : "%s has its own hazards, so --new and its options do not apply",
                   venue->path);
        return EXIT_TROUBLE;
    }
    if (report->bare)
        cli_remark("%s is a bare map, so its hazards are placed by the seed", venue->path);
    else if (report->errors > 0)
        cli_remark("%s is not valid, but can be played; cavecheck explains its %d %s", venue->path,
                   report->errors, plural(report->errors, "error", "errors"));
    return EXIT_DONE;
}

static enum exit_status read_file(struct venue *venue)
{
    const struct cave_read_options reading = {.rules = venue->options->recipe.rules};
    struct cave_report *report = input_read_cave(venue->path, &reading);
    if (!report)
        return EXIT_TROUBLE;
    const enum exit_status status = judge_file(venue, report);
    *(report->bare ? &venue->map : &venue->cave) = report->cave;
    report->cave = NULL;
    cave_report_free(report);
    return status;
}

static void draw_seed(struct venue *venue)
{
    venue->drawn = cli_fresh_seed();
    venue->seed = venue->drawn.text;
    cli_remark("seed %s", venue->seed);
}

static enum exit_status generate(struct venue *venue)
{
    struct cave_recipe recipe = venue->options->recipe;
    recipe.map = venue->map;
    return recipe_generate(&recipe, venue->seed, &venue->cave);
}

enum exit_status venue_open(struct venue *venue, const struct options *options)
{
    *venue =
        (struct venue){.options = options, .path = choose_path(options), .seed = options->seed};
    const enum exit_status status = venue->path ? read_file(venue) : EXIT_DONE;
    if (status != EXIT_DONE)
        return status;
    if (!venue->seed)
        draw_seed(venue);
    return venue->cave ? EXIT_DONE : generate(venue);
}

void venue_close(struct venue *venue)
{
    cave_free(venue->cave);
    cave_free(venue->map);
}

enum exit_status venue_renew(struct venue *venue)
{
    cave_free(venue->cave);
    venue->cave = NULL;
    if (!venue->map)
        venue->path = NULL;
    draw_seed(venue);
    return generate(venue);
}

char *venue_command(const struct venue *venue, bool screen)
{
    struct buffer line;
    options_write_command(buffer_open(&line), venue->options, venue->seed, venue->path, screen);
    return buffer_close(&line);
}
