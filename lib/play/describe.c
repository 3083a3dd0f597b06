/* The lines that the games share. Scripts compare those that docs/rules.md calls fixed. */
#include "play/topics.h"

#include "base/text.h"

void tell_goal(struct cave_play *play)
{
    const struct cave_game *game = play->game;
    char line[200];
    snprintf(line, sizeof line, "%d %s %s", game->wumpi,
             plural(game->wumpi, "wumpus lurks", "wumpi lurk"), game->rules->lines.goal);
    emit_line(&play->said, CAVE_MESSAGE_PROSE, line, game->ammunition);
}

void tell_rules(struct cave_play *play)
{
    emit(&play->said, CAVE_MESSAGE_PROSE, "%s%s", play->game->rules->lines.rules,
         play->lantern ? " By your lantern you see the three caves beyond, and you give each cave "
                         "a letter, so as to know it again."
         : play->chalk ? " You chalk a letter in each cave, so as to know it again."
                       : "");
}

void tell_help(struct cave_play *play)
{
    const struct rule_set *rules = play->game->rules;
    struct messages *said = &play->said;
    tell_rules(play);
    emit_line(said, CAVE_MESSAGE_PLAIN, rules->lines.commands, play->game->ammunition);
    emit(said, CAVE_MESSAGE_PLAIN, "  notes   list the %ss that you have seen, and their warnings",
         rules->info.chamber);
    emit(said, CAVE_MESSAGE_PLAIN, "  hint    work out the next safe step, or the best guess");
    emit(said, CAVE_MESSAGE_PLAIN, "  help    show this; like notes and hint, it costs no turn");
}

static const char *name_beyond(const struct cave_play *play, int passage)
{
    return journal_name(&play->journal, play->last.sighting.beyond[passage]);
}

static void tell_named_place(struct cave_play *play, const struct sighting *sighting)
{
    emit(&play->said, CAVE_MESSAGE_PLACE, "You are in %s.",
         journal_name(&play->journal, sighting->here));
    for (int passage = 0; passage < CAVE_PASSAGES; passage++)
        emit(&play->said, CAVE_MESSAGE_PLACE, "  %d: %s", passage + 1, name_beyond(play, passage));
}

static void tell_numbered_place(struct cave_play *play, const struct sighting *sighting)
{
    emit(&play->said, CAVE_MESSAGE_PLACE, "You are in room %s.",
         journal_name(&play->journal, sighting->here));
    emit(&play->said, CAVE_MESSAGE_PLACE, "Tunnels lead to %s, %s and %s.", name_beyond(play, 0),
         name_beyond(play, 1), name_beyond(play, 2));
}

static void tell_dark_place(struct cave_play *play, const struct sighting *sighting)
{
    const struct cave_rules_info *words = &play->game->rules->info;
    emit(&play->said, CAVE_MESSAGE_PLACE, "You are in a dark %s.", words->chamber);
    if (sighting->way_back != CAVE_NOWHERE)
        emit(&play->said, CAVE_MESSAGE_PLACE, "You came out of %s %d.", words->passage,
             sighting->way_back + 1);
    if (play->chalk)
        emit(&play->said, CAVE_MESSAGE_PLACE,
             play->is_first_visit ? "You chalk %s on the wall." : "Your mark %s is here.",
             journal_name(&play->journal, sighting->here));
    if (play->lantern)
        emit(&play->said, CAVE_MESSAGE_PLACE, "You see 1: %s, 2: %s, 3: %s.", name_beyond(play, 0),
             name_beyond(play, 1), name_beyond(play, 2));
}

/* The cause of a defeat was an event, and has been told. */
static void tell_ending(struct cave_play *play)
{
    const int wumpi = play->game->wumpi;
    struct messages *said = &play->said;
    if (play->game->phase == CAVE_WON) {
        emit(said, CAVE_MESSAGE_PLAIN, "No wumpus is left alive, after %d %s.", play->turns,
             plural(play->turns, "turn", "turns"));
        emit(said, CAVE_MESSAGE_VICTORY, "You win.");
    } else if (play->game->phase == CAVE_LOST) {
        emit(said, CAVE_MESSAGE_DEFEAT, "You lose.");
    } else {
        emit(said, CAVE_MESSAGE_PLAIN, "You give up the hunt with %d %s alive.", wumpi,
             counted_hazard(CAVE_WUMPUS, wumpi));
        emit(said, CAVE_MESSAGE_PLAIN, "You resign.");
    }
}

void tell_situation(struct cave_play *play)
{
    const struct rule_set *rules = play->game->rules;
    if (is_over(play)) {
        tell_ending(play);
        return;
    }
    (rules->info.has_numbers ? tell_numbered_place
     : rules->info.has_names ? tell_named_place
                             : tell_dark_place)(play, &play->last.sighting);
    for (int kind = 0; kind < HAZARD_KINDS; kind++)
        if (play->last.sighting.warnings & hazard_of_kind(kind))
            emit_line(&play->said, kind_for(hazard_of_kind(kind)), rules->lines.warnings[kind],
                      play->game->ammunition);
}

void tell_opening(struct cave_play *play)
{
    emit(&play->said, CAVE_MESSAGE_PLAIN, "HUNT THE WUMPUS");
    tell_goal(play);
    if (play->game->rules->opens_with_rules)
        tell_rules(play);
    emit(&play->said, CAVE_MESSAGE_PLAIN, "Type %s. %s", play->game->rules->lines.brief_commands,
         play->game->rules->lines.arguments);
    emit(&play->said, CAVE_MESSAGE_PLAIN, "%s", "");
    tell_situation(play);
}
