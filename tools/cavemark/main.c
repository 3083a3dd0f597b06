/* cavemark: marks students' programs against an assignment, whatever their wording. */
#include <signal.h>

#include "cavemark/run/worker.h"
#include "mark_into_folder.h"
#include "mark_paths.h"

static enum exit_status list_tests(struct cavemark_options *options)
{
    struct scheme scheme;
    settle_options(options, &scheme);
    if (!weights_read(&scheme, options->text[OPTION_WEIGHTS]))
        return EXIT_TROUBLE;
    weights_list(&scheme);
    return EXIT_DONE;
}

static enum exit_status mark(struct cavemark_options *options)
{
    workers_prepare();
    const enum exit_status status =
        options->text[OPTION_RESULTS] ? mark_into_folder(options) : mark_paths(options);
    if (stop_signal()) { /* so that a script which ran this stops too */
        fflush(stdout);
        signal(stop_signal(), SIG_DFL);
        raise(stop_signal());
    }
    return status;
}

int main(int argc, char *argv[])
{
    struct cavemark_options options = parse_options(argc, argv);
    const enum exit_status status = options.lists ? list_tests(&options) : mark(&options);
    options_free(&options);
    return cli_finish(status);
}
