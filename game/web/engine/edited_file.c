#include "edited_file.h"

#include <stdlib.h>

#include "jobs.h"

struct edited_file open_edited_file(char *argv[], unsigned flags, bool needs_cave)
{
    const struct cave_read_options reading = {.rules = cli_rules(argv[1]), .flags = flags};
    const struct edited_file draft = {argv[2], input_format(argv[2]), reading.rules,
                                      input_read_cave(argv[2], &reading)};
    if (!draft.report || (draft.report->cave && !fits_page(cave_size(draft.report->cave))))
        exit(EXIT_TROUBLE);
    if (needs_cave && !draft.report->cave) {
        cli_remark("some lines are not understood, so mend those first");
        exit(EXIT_FAULT);
    }
    return draft;
}
