/* cavegen: writes a random, valid cave, or a set of them. */
#include "class/cave_output.h"
#include "common/cli/progress.h"
#include "make_set.h"
#include "single.h"

int main(int argc, char *argv[])
{
    const struct cavegen_options options = parse_options(argc, argv);
    if (options.quiet)
        progress_forbid();
    struct input_files files = {0};
    enum exit_status status = input_files_read(&files, &options);
    if (status == EXIT_DONE)
        status = options.count || options.roster ? write_set(&options, &files)
                                                 : write_one(&options, &files, output_cave);
    input_files_free(&files);
    return cli_finish(status);
}
