/* Choosing the cave: a file, a bare map with hazards added, or a fresh one. */
#include "cave_source.h"

#include <errno.h>
#include <unistd.h>

#include <cave/rules.h>
#include <cave/solve.h>

#include "base/text.h"
#include "common/cli/buffer.h"
#include "common/cli/front_end.h"
#include "common/cli/print_findings.h"
#include "common/cli/recipe_options.h"
#include "common/files/input.h"

/* A caves.dat that is there but cannot be read is an error to report, not a reason to move on. */
static bool usual_file_exists(void)
{
    return access(USUAL_CAVE_FILE, F_OK) == 0 || errno != ENOENT;
}

static const char *choose_path(const struct game_options *options)
{
    const struct cave_rules_info *rules = cave_describe_rules(options->request.recipe.rules);
    if (options->path || options->fresh)
        return options->path;
    if (!rules->reads_cave_file) {
        if (usual_file_exists())
            cli_remark("this is a fresh cave; to play %s, name it: wumpus --rules %s %s",
                       USUAL_CAVE_FILE, rules->name, USUAL_CAVE_FILE);
        return NULL;
    }
    if (usual_file_exists())
        return USUAL_CAVE_FILE;
    cli_remark("there is no %s here, so this is a fresh cave", USUAL_CAVE_FILE);
    return NULL;
}

static enum exit_status judge_file(const struct cave_source *source,
                                   const struct cave_report *report)
{
    const struct game_options *options = &source->options;
    if (!report->playable) {
        print_findings(stderr, source->path, report);
        cli_remark("%s cannot be played", source->path);
        return EXIT_FAULT;
    }
    if (report->bare ? options->sets_map : options->fresh) {
        cli_remark(report->bare ? "%s is a map already, so -n, --shape and --level do not apply"
                                : "%s has its own hazards, so --new and its options do not apply",
                   source->path);
        return EXIT_TROUBLE;
    }
    if (report->bare)
        cli_remark("%s is a bare map, so its hazards are placed by the seed", source->path);
    else if (source->is_faulty)
        cli_remark("%s is not valid, but can be played; %s its %d %s", source->path,
                   cure_words(this_front_end(), CURE_SEE_FINDINGS), report->errors,
                   plural(report->errors, "error", "errors"));
    return EXIT_DONE;
}

static enum exit_status read_file(struct cave_source *source)
{
    const struct cave_read_options reading = {.rules = source->options.request.recipe.rules};
    struct cave_report *report = input_read_cave(source->path, &reading);
    if (!report)
        return EXIT_TROUBLE;
    source->is_faulty = !report->bare && report->errors > 0;
    const enum exit_status status = judge_file(source, report);
    *(report->bare ? &source->map : &source->cave) = report->cave;
    report->cave = NULL;
    cave_report_free(report);
    return status;
}

static void draw_seed(struct cave_source *source)
{
    source->drawn = cli_fresh_seed();
    source->seed = source->drawn.text;
}

static enum exit_status generate(struct cave_source *source)
{
    struct request request = source->options.request;
    request.recipe.map = source->map;
    return recipe_generate(&request, source->seed, &source->cave);
}

/* Whether the cave is won in so few steps that another seed should be drawn. That applies only to a
 * fresh cave of which nothing was asked. */
static bool is_too_short(const struct cave_source *source)
{
    enum { LEAST_STEPS = 7 };
    const struct request *request = &source->options.request;
    int steps = 0;
    if (!source->map && !request->level && !request->is_tailored)
        cli_need_memory(cave_find_steps(source->cave, request->recipe.rules, &steps) == CAVE_OK);
    return steps > 0 && steps < LEAST_STEPS;
}

static enum exit_status generate_from_fresh_seed(struct cave_source *source)
{
    enum exit_status status;
    do {
        cave_free(source->cave);
        draw_seed(source);
    } while ((status = generate(source)) == EXIT_DONE && is_too_short(source));
    cli_remark("seed %s", source->seed);
    return status;
}

enum exit_status source_open(struct cave_source *source, const struct game_options *options)
{
    *source = (struct cave_source){
        .options = *options, .path = choose_path(options), .seed = options->seed};
    const enum exit_status status = source->path ? read_file(source) : EXIT_DONE;
    if (status != EXIT_DONE)
        return status;
    if (source->seed)
        return source->cave ? EXIT_DONE : generate(source);
    if (!source->cave)
        return generate_from_fresh_seed(source);
    draw_seed(source);
    cli_remark("seed %s", source->seed);
    return EXIT_DONE;
}

void source_close(struct cave_source *source)
{
    cave_free(source->cave);
    cave_free(source->map);
}

enum exit_status source_renew(struct cave_source *source)
{
    if (!source->map)
        source->path = NULL;
    return generate_from_fresh_seed(source);
}

char *source_command(const struct cave_source *source, bool screen)
{
    struct buffer line;
    options_write_command(buffer_open(&line), &source->options, source->seed, source->path, screen);
    return buffer_close(&line);
}
