#include "play/session.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "play/chalk.h"

/* What the hunter is told that a chamber is called, given a mark for it if there is chalk. */
static const char *name_told(const struct cave_play *play, int chamber, int mark,
                             struct chalk_mark *room)
{
    const struct cave *cave = play->game->cave;
    if (play->chalk)
        *room = chalk_mark(mark);
    else if (play->game->rules->info.has_numbers)
        snprintf(room->text, sizeof room->text, "%d", chamber + cave->first_number);
    else
        return cave_name(cave, chamber);
    return room->text;
}

static int label_for(struct cave_play *play, int chamber)
{
    if (chamber == UNLABELLED || !keeps_journal(play))
        return UNLABELLED;
    struct chalk_mark room;
    const int mark = play->chalk ? table_add(&play->marks, &chamber, sizeof chamber) : 0;
    const int label = mark < 0
                          ? UNLABELLED
                          : journal_label(&play->journal, name_told(play, chamber, mark, &room));
    int *chambers = label == UNLABELLED ? NULL
                                        : array_grow(play->chambers, &play->chamber_capacity,
                                                     label + 1, sizeof *chambers);
    if (chambers)
        (play->chambers = chambers)[label] = chamber;
    play->out_of_memory |= !chambers;
    return label;
}

int label_of_chamber(const struct cave_play *play, int chamber)
{
    if (play->chalk)
        return table_find(&play->marks, &chamber, sizeof chamber);
    struct chalk_mark room;
    const char *name = name_told(play, chamber, 0, &room);
    return table_find(&play->journal.names, name, strlen(name));
}

/* Notes what the hunter senses, in the last turn and in the journal. Chambers become labels here,
 * so all that reads either sees only labels. */
static void look_around(struct cave_play *play)
{
    struct sighting *sighting = &play->last.sighting;
    *sighting = sighting_of(play->game, play->lantern);
    sighting->here = label_for(play, sighting->here);
    for (int passage = 0; passage < CAVE_PASSAGES; passage++)
        sighting->beyond[passage] = label_for(play, sighting->beyond[passage]);
    if (!keeps_journal(play) || play->out_of_memory)
        return;
    play->is_first_visit = !journal_place(&play->journal, sighting->here)->visited;
    journal_note_turn(&play->journal, &play->last);
}

enum cave_status cave_play_new(const struct cave *cave, enum cave_rules rules, unsigned flags,
                               const char *seed, struct cave_play **play)
{
    *play = NULL;
    const unsigned gadgets = CAVE_PLAY_CHALK | CAVE_PLAY_LANTERN;
    if (!rule_set_of(rules) || flags > (rule_set_of(rules)->info.has_names ? 0 : gadgets))
        return CAVE_UNSUITABLE;
    struct cave_play *made = malloc(sizeof *made);
    if (!made)
        return CAVE_NO_MEMORY;
    *made = (struct cave_play){.rules = rules,
                               .chalk = flags & gadgets,
                               .lantern = flags & CAVE_PLAY_LANTERN,
                               .dice = rng_from_seed(seed, "play"),
                               .last.command.action = CAVE_RESIGN}; /* so no walk is noted */
    made->said.out = open_memstream(&made->said.bytes, &made->said.length);
    enum cave_status status =
        made->said.out ? cave_game_new(cave, rules, &made->game) : CAVE_NO_MEMORY;
    if (status == CAVE_OK)
        look_around(made);
    made->entry = made->last.sighting;
    if ((status = unless_failed(made, status)) == CAVE_OK)
        *play = made;
    else
        cave_play_free(made);
    return status;
}

void play_speak_for(struct cave_play *play, const struct front_end *front_end)
{
    play->front_end = front_end;
}

void cave_play_free(struct cave_play *play)
{
    if (!play)
        return;
    if (play->said.out)
        fclose(play->said.out);
    free(play->said.bytes);
    adviser_free(play->adviser);
    free(play->backlog);
    journal_free(&play->journal);
    table_free(&play->marks);
    table_free(&play->kills);
    free(play->chambers);
    cave_game_free(play->game);
    free(play);
}

static void witness_events(struct cave_play *play, struct turn *turn)
{
    const struct cave_game *game = play->game;
    for (int i = 0; i < game->event_count; i++)
        emit_line(&play->said, CAVE_MESSAGE_PLAIN, game->rules->lines.events[game->events[i]],
                  game->ammunition);
    turn_add_events(turn, game);
}

/* Saved seeds depend on there being one draw for each chance, even a chance with one option. */
bool play_turn(struct cave_play *play, struct turn turn)
{
    turn.sighting = play->last.sighting;
    turn_begin(&turn, play->game);
    for (witness_events(play, &turn); cave_game_options(play->game); witness_events(play, &turn))
        cave_game_choose(play->game, rng_below(&play->dice, cave_game_options(play->game)));
    if (turn_has(&turn, CAVE_EVENT_NO_ARROW))
        return false;
    if (turn_has(&turn, CAVE_EVENT_KILLED))
        play->out_of_memory |= table_add(&play->kills, &play->game->last_kill, sizeof(int)) < 0;
    for (int i = 0; i < turn.flight.length; i++)
        turn.flight.through[i] = label_of_chamber(play, turn.flight.through[i]);
    play->last = turn;
    play->turns += turn.command.action != CAVE_RESIGN && play->turns < INT_MAX;
    if (!is_over(play))
        look_around(play);
    return true;
}

const struct cave_game *cave_play_game(const struct cave_play *play)
{
    return play->game;
}

int cave_play_turns(const struct cave_play *play)
{
    return play->turns;
}

bool cave_play_killed_in(const struct cave_play *play, int chamber)
{
    return is_over(play) && table_find(&play->kills, &chamber, sizeof chamber) >= 0;
}

const struct cave_message *cave_play_next_message(struct cave_play *play)
{
    return take_message(&play->said);
}
