#include "single.h"

#include "additions.h"

enum exit_status write_one(const struct cavegen_options *options, const struct input_files *files,
                           deliver_fn *deliver)
{
    const char *seed = options->settings.text[SETTING_SEED];
    const struct fresh_seed fresh = seed ? (struct fresh_seed){""} : cli_fresh_seed();
    const struct request request = request_with(files, &options->settings);
    struct cave *cave;
    enum exit_status status = recipe_generate(&request, seed ? seed : fresh.text, &cave);
    if (status == EXIT_DONE)
        status = deliver(options->output, cave);
    if (status == EXIT_DONE && request.from)
        tell_additions(request.from, cave);
    if (status == EXIT_DONE && !seed)
        cli_note("seed %s", fresh.text);
    cave_free(cave);
    return status;
}
