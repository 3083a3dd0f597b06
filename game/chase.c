/* A turn: the command, the dice, and passing on only what the hunter can sense. */
#include "chase.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "common/cli.h"
#include "rules/game.h"
#include "wording.h"

/* A to Z, then AA: letters, so that a mark is never taken for a cave's or a tunnel's number. */
static int label_by_chalk(struct chase *chase, int chamber)
{
    enum { LETTERS = 26 };
    int mark = table_add(&chase->marks, &chamber, sizeof chamber);
    cli_need_memory(mark >= 0);
    chase->newly_marked = mark == journal_size(&chase->journal);
    char letters[8] = "", *first = &letters[sizeof letters - 1];
    for (; mark >= 0; mark = mark / LETTERS - 1)
        *--first = (char)('A' + mark % LETTERS);
    return journal_label(&chase->journal, first);
}

static int label_for(struct chase *chase, int chamber)
{
    if (chamber == UNLABELLED || !chase_keeps_journal(chase))
        return UNLABELLED;
    const int label = chase->chalk
                          ? label_by_chalk(chase, chamber)
                          : journal_label(&chase->journal, cave_name(chase->cave, chamber));
    chase->chambers = cli_need(
        array_grow(chase->chambers, &chase->chamber_capacity, label + 1, sizeof *chase->chambers));
    chase->chambers[label] = chamber;
    return label;
}

int chase_label_of(const struct chase *chase, int chamber)
{
    const char *name = cave_name(chase->cave, chamber);
    return chase->chalk ? table_find(&chase->marks, &chamber, sizeof chamber)
                        : table_find(&chase->journal.names, name, strlen(name));
}

/* Chamber numbers stop here. All that lies downstream sees labels. */
static struct sighting look_around(struct chase *chase)
{
    struct sighting sighting = sighting_of(chase->game);
    sighting.here = label_for(chase, sighting.here);
    for (int passage = 0; passage < CAVE_PASSAGES; passage++)
        sighting.beyond[passage] = label_for(chase, sighting.beyond[passage]);
    return sighting;
}

struct chase *chase_new(const struct cave *cave, enum cave_rules rules, bool chalk,
                        const char *seed)
{
    struct chase *chase = cli_need(malloc(sizeof *chase));
    *chase = (struct chase){.cave = cave,
                            .rules = rules,
                            .chalk = chalk,
                            .game = cli_need(game_start(cave, rules)),
                            .dice = rng_from_seed(seed, "play")};
    chase->last.sighting = look_around(chase);
    if (chase_keeps_journal(chase))
        journal_note_sighting(&chase->journal, &chase->last.sighting);
    counsel_init(&chase->counsel, cave, rules, &chase->journal, &chase->last.sighting);
    return chase;
}

void chase_free(struct chase *chase)
{
    counsel_free(&chase->counsel);
    journal_free(&chase->journal);
    table_free(&chase->marks);
    free(chase->chambers);
    cave_game_free(chase->game);
    free(chase);
}

static void witness_events(const struct chase *chase, struct turn *turn, const struct voice *voice)
{
    int count;
    const enum cave_event *events = cave_game_events(chase->game, &count);
    for (int i = 0; i < count; i++)
        tell_event(voice, chase->rules, events[i]);
    turn_add_events(turn, chase->game);
}

/* Saved seeds depend on there being one draw for each chance, even a chance with one option. */
static struct turn resolve(struct chase *chase, struct cave_command command,
                           const struct voice *voice)
{
    struct turn turn = {.command = command, .sighting = chase->last.sighting};
    cave_game_command(chase->game, command);
    witness_events(chase, &turn, voice);
    for (int options; (options = cave_game_options(chase->game)) > 0;) {
        cave_game_choose(chase->game, rng_below(&chase->dice, options));
        witness_events(chase, &turn, voice);
    }
    return turn;
}

bool chase_play(struct chase *chase, struct cave_command command, const struct voice *voice)
{
    const struct turn turn = resolve(chase, command, voice);
    if (turn_has(&turn, CAVE_EVENT_NO_ARROW))
        return false;
    chase->last = turn;
    chase->turns += command.action != CAVE_RESIGN && chase->turns < INT_MAX;
    if (chase_is_over(chase))
        return true;
    chase->last.sighting = look_around(chase);
    if (chase_keeps_journal(chase))
        journal_note_turn(&chase->journal, &chase->last);
    counsel_hear(&chase->counsel, &chase->last);
    return true;
}
