/* Setting up each game, and clearing it away. */
#include "series.h"

#include <stdlib.h>

#include "advice.h"

static enum exit_status play_once(const struct cave_source *source, struct record *record,
                                  struct interface interface, enum sequel *sequel)
{
    const struct options *options = source->options;
    struct chase *chase =
        chase_new(source->cave, options->recipe.rules, options->chalk, source->seed);
    if (options->automatic && !counsel_adviser(&chase->counsel)) {
        cli_remark("--auto cannot play: %s", obstacle_text(chase->counsel.obstacle));
        chase_free(chase);
        return EXIT_FAULT;
    }
    char *command = source_command(source, options->screen);
    record_begin_game(record, source_command(source, false));
    *sequel = interface.play(interface.context,
                             &(struct round){chase, record, command, options->automatic});
    free(command);
    chase_free(chase);
    return *sequel == SEQUEL_TROUBLE ? EXIT_TROUBLE : EXIT_DONE;
}

static enum exit_status play_on(struct cave_source *source, struct record *record,
                                struct interface interface)
{
    enum exit_status status = EXIT_DONE;
    for (enum sequel sequel = SEQUEL_SAME_CAVE; status == EXIT_DONE && sequel != SEQUEL_LEAVE;) {
        status = play_once(source, record, interface, &sequel);
        if (status == EXIT_DONE && sequel == SEQUEL_NEW_CAVE)
            status = source_renew(source);
    }
    return status;
}

enum exit_status series_play(const struct options *options, struct interface interface)
{
    struct cave_source source;
    struct record record = {0};
    enum exit_status status = source_open(&source, options);
    if (status == EXIT_DONE && options->record)
        status = record_open(&record, options->record);
    if (status == EXIT_DONE)
        status = play_on(&source, &record, interface);
    source_close(&source);
    return record_close(&record) == EXIT_DONE ? status : EXIT_TROUBLE;
}
