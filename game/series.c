/* Setting up each game, and clearing it away. */
#include "series.h"

#include <stdlib.h>

#include "advice.h"

static enum exit_status play_once(const struct venue *venue, struct record *record,
                                  struct interface interface, enum sequel *sequel)
{
    const struct options *options = venue->options;
    struct chase *chase =
        chase_new(venue->cave, options->recipe.rules, options->chalk, venue->seed);
    if (options->automatic && !counsel_adviser(&chase->counsel)) {
        cli_remark("--auto cannot play: %s", obstacle_text(chase->counsel.obstacle));
        chase_free(chase);
        return EXIT_FAULT;
    }
    char *command = venue_command(venue, options->screen);
    record_begin_game(record, venue_command(venue, false));
    *sequel = interface.play(interface.context,
                             &(struct round){chase, record, command, options->automatic});
    free(command);
    chase_free(chase);
    return *sequel == SEQUEL_TROUBLE ? EXIT_TROUBLE : EXIT_DONE;
}

static enum exit_status play_on(struct venue *venue, struct record *record,
                                struct interface interface)
{
    enum exit_status status = EXIT_DONE;
    for (enum sequel sequel = SEQUEL_SAME_CAVE; status == EXIT_DONE && sequel != SEQUEL_LEAVE;) {
        status = play_once(venue, record, interface, &sequel);
        if (status == EXIT_DONE && sequel == SEQUEL_NEW_CAVE)
            status = venue_renew(venue);
    }
    return status;
}

enum exit_status series_play(const struct options *options, struct interface interface)
{
    struct venue venue;
    struct record record = {0};
    enum exit_status status = venue_open(&venue, options);
    if (status == EXIT_DONE && options->record)
        status = record_open(&record, options->record);
    if (status == EXIT_DONE)
        status = play_on(&venue, &record, interface);
    venue_close(&venue);
    return record_close(&record) == EXIT_DONE ? status : EXIT_TROUBLE;
}
