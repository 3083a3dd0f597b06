/* Setting up each game, and clearing it away. */
#include "play_again.h"

#include <stdlib.h>

static enum exit_status play_once(const struct cave_source *source, struct record *record,
                                  struct interface interface, enum sequel *sequel)
{
    const struct game_options *options = &source->options;
    struct current_game current = game_in(source);
    const char *why_not = NULL;
    if (options->automatic)
        cli_need_memory(cave_play_can_deduce(current.play, &why_not) != CAVE_NO_MEMORY);
    if (why_not) {
        cli_remark("--auto cannot play: %s", why_not);
        cave_play_free(current.play);
        return EXIT_FAULT;
    }
    char *command = source_command(source, options->screen);
    record_begin_game(record, source_command(source, false));
    current.record = record;
    current.replay_command = command;
    *sequel = interface.play(interface.context, &current);
    free(command);
    cave_play_free(current.play);
    return *sequel == SEQUEL_TROUBLE ? EXIT_TROUBLE : EXIT_DONE;
}

static enum exit_status play_on(struct cave_source *source, struct record *record,
                                struct interface interface)
{
    enum exit_status status = EXIT_DONE;
    for (enum sequel sequel = SEQUEL_SAME_CAVE; status == EXIT_DONE && sequel != SEQUEL_LEAVE;) {
        status = play_once(source, record, interface, &sequel);
        source->options.request.level += sequel == SEQUEL_NEXT_LEVEL;
        if (status == EXIT_DONE && (sequel == SEQUEL_NEW_CAVE || sequel == SEQUEL_NEXT_LEVEL))
            status = source_renew(source);
    }
    return status;
}

enum exit_status play_until_leaving(const struct game_options *options, struct interface interface)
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
