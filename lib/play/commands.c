/* Obeying a line. Saved games depend on its words: more may be added, but none changed. */
#include "base/array.h"
#include "play/topics.h"

static const struct {
    void (*tell)(struct cave_play *play);
    const char *word; /* the command that asks for the topic, or NULL */
} topics[] = {
    [CAVE_TOPIC_OPENING] = {tell_opening, NULL},     [CAVE_TOPIC_GOAL] = {tell_goal, NULL},
    [CAVE_TOPIC_RULES] = {tell_rules, NULL},         [CAVE_TOPIC_HELP] = {tell_help, "help"},
    [CAVE_TOPIC_SITUATION] = {tell_situation, NULL}, [CAVE_TOPIC_NOTES] = {tell_notes, "notes"},
    [CAVE_TOPIC_HINT] = {tell_hint, "hint"},         [CAVE_TOPIC_VERDICT] = {tell_verdict, NULL},
};

enum cave_status cave_play_tell(struct cave_play *play, enum cave_topic topic)
{
    if ((unsigned)topic >= (unsigned)COUNT_OF(topics))
        return CAVE_UNSUITABLE;
    topics[topic].tell(play);
    return unless_failed(play, CAVE_OK);
}

static enum cave_status act(struct cave_play *play, struct turn turn)
{
    if (play_turn(play, turn) && !play->out_of_memory) {
        queue_for_adviser(play);
        tell_situation(play);
    }
    return unless_failed(play, CAVE_OK);
}

static enum cave_status ask_for_numbers(struct cave_play *play, enum cave_action action)
{
    const struct cave_rules_info *info = &play->game->rules->info;
    const char *verb = info->commands[action];
    const int near =
        play->game->cave->leads[play->game->hunter][0] + play->game->cave->first_number;
    if (!info->has_numbers)
        emit(&play->said, CAVE_MESSAGE_PLAIN, "Say which %s: 1, 2 or 3, as in \"%s 2\".",
             info->passage, verb);
    else if (action == CAVE_MOVE)
        emit(&play->said, CAVE_MESSAGE_PLAIN, "Say which %s, as in \"%s %d\".", info->chamber, verb,
             near);
    else
        emit(&play->said, CAVE_MESSAGE_PLAIN,
             "Name from 1 to %d %ss, in the order of the flight, as in \"%s %d\".", info->range,
             info->chamber, verb, near);
    return unless_failed(play, CAVE_UNSUITABLE);
}

static enum cave_status follow_typed(struct cave_play *play, const struct typed_command *typed)
{
    const struct cave *cave = play->game->cave;
    const struct cave_rules_info *info = &play->game->rules->info;
    struct turn turn;
    switch (turn_for_typed(&turn, typed, cave, play->rules, play->game->hunter)) {
    case NOT_REFUSED:
        return act(play, turn);
    case NO_SUCH_CHAMBER:
        emit(&play->said, CAVE_MESSAGE_PLAIN, "The %ss are numbered from %d to %d.", info->chamber,
             cave->first_number, cave->first_number + cave->size - 1);
        break;
    case NO_SUCH_PASSAGE:
        emit(&play->said, CAVE_MESSAGE_PLAIN, "No %s leads from here to %s %d.", info->passage,
             info->chamber, typed->numbers[0]);
        break;
    case TURNS_BACK:
        emit(&play->said, CAVE_MESSAGE_PLAIN,
             "The %s cannot turn straight back. Name another path.", info->missile);
        break;
    }
    return unless_failed(play, CAVE_UNSUITABLE);
}

enum cave_status cave_play_obey(struct cave_play *play, const char *line)
{
    const struct rule_set *rules = play->game->rules;
    if (is_over(play))
        return CAVE_UNSUITABLE;
    struct typed_command typed;
    const char *rest = read_typed_command(line, &rules->info, &typed);
    if (rest && !*rest && (typed.count > 0 || typed.action == CAVE_RESIGN))
        return follow_typed(play, &typed);
    if (rest && typed.action != CAVE_RESIGN)
        return ask_for_numbers(play, typed.action);
    for (int topic = 0; topic < COUNT_OF(topics); topic++)
        if (topics[topic].word && (rest = skip_word(line, topics[topic].word)) && !*rest)
            return cave_play_tell(play, (enum cave_topic)topic);
    emit(&play->said, CAVE_MESSAGE_PLAIN, "That is no command. Type %s.",
         rules->lines.brief_commands);
    return unless_failed(play, CAVE_UNSUITABLE);
}

const char *cave_play_spell(struct cave_play *play, struct cave_command command)
{
    if (!is_a_command(play->game, command))
        return NULL;
    play->spelt = command_text(command, play->game->cave, play->rules, play->game->hunter);
    return play->spelt.text;
}
