#include "current_game.h"

#include "common/cli/front_end.h"

struct current_game game_in(const struct cave_source *source)
{
    const struct game_options *options = &source->options;
    const enum cave_rules rules = options->request.recipe.rules;
    struct current_game current = {.cave = source->cave,
                                   .rules = cave_describe_rules(rules),
                                   .level = options->request.level,
                                   .automatic = options->automatic};
    const unsigned gadgets = options->lantern ? CAVE_PLAY_LANTERN
                             : options->chalk ? CAVE_PLAY_CHALK
                                              : 0;
    cli_need_memory(cave_play_new(source->cave, rules, gadgets, source->seed, &current.play) !=
                    CAVE_NO_MEMORY);
    if (current.play)
        play_speak_for(current.play, this_front_end());
    return current;
}

bool has_won_level(const struct current_game *current)
{
    return current->level && !current->automatic &&
           cave_game_phase(cave_play_game(current->play)) == CAVE_WON;
}

bool has_passed_level(const struct current_game *current)
{
    return has_won_level(current) && cave_play_first_guess(current->play) == 0;
}

void tell_level(const struct message_sink *sink, const struct current_game *current)
{
    if (current->level)
        print_to(sink, CAVE_MESSAGE_PROSE, "Level %d of %d: win without a guess.", current->level,
                 CAVE_LEVELS);
}

void tell_result(const struct message_sink *sink, const struct current_game *current)
{
    tell(sink, current->play, CAVE_TOPIC_VERDICT);
    if (has_passed_level(current))
        print_to(sink, CAVE_MESSAGE_VICTORY, "You have passed level %d%s", current->level,
                 current->level == CAVE_LEVELS ? ", the last." : ".");
    else if (has_won_level(current))
        print_to(sink, CAVE_MESSAGE_ADVICE, "Win with no guess to pass level %d.", current->level);
    if (current->replay_command)
        print_to(sink, CAVE_MESSAGE_PLAIN, "Play it again: %s", current->replay_command);
}

struct dangers dangers_beyond(struct cave_play *play, int place, int passage)
{
    const unsigned certain = cave_play_certainties(play, place, passage);
    const bool is_deadly = certain & ~(unsigned)CAVE_BATS;
    return (struct dangers){certain,
                            is_deadly ? 0 : cave_play_suspicions(play, place, passage) & ~certain};
}
