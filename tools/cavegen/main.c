/* cavegen: writes a random, valid cave, or a set of them. */
#include "additions.h"
#include "common/output.h"
#include "ingredients.h"
#include "set.h"

static enum exit_status write_one(const struct options *options,
                                  const struct ingredients *ingredients)
{
    const char *seed = options->settings.text[SETTING_SEED];
    const struct fresh_seed fresh = seed ? (struct fresh_seed){""} : cli_fresh_seed();
    const struct request request = request_with(ingredients, &options->settings);
    struct cave *cave;
    enum exit_status status = recipe_generate(&request, seed ? seed : fresh.text, &cave);
    if (status == EXIT_DONE)
        status = output_cave(options->output, cave);
    if (status == EXIT_DONE && request.from)
        tell_additions(request.from, cave);
    if (status == EXIT_DONE && !seed)
        cli_aside("seed %s", fresh.text);
    cave_free(cave);
    return status;
}

int main(int argc, char *argv[])
{
    const struct options options = parse_options(argc, argv);
    struct ingredients ingredients = {0};
    enum exit_status status = ingredients_read(&ingredients, &options);
    if (status == EXIT_DONE)
        status = options.count || options.roster ? write_set(&options, &ingredients)
                                                 : write_one(&options, &ingredients);
    ingredients_free(&ingredients);
    return cli_finish(status);
}
