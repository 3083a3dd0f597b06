/* The command language. Saved games depend on it: words may be added, never changed. */
#include "play/commands.h"

#include <string.h>
#include <strings.h>

#include "base/array.h"
#include "base/text.h"
#include "play/topics.h"

static const struct {
    void (*tell)(struct cave_play *play);
    const char *word; /* that asks for it, if one does */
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

/* A line's first run of letters, and what follows it. */
struct words {
    const char *first, *rest;
    size_t length;
};

static const char *skip_spaces(const char *text)
{
    return text + strspn(text, " \t\r\n");
}

static struct words split(const char *line)
{
    const char *first = skip_spaces(line), *end = first;
    while (ascii_lower(*end) >= 'a' && ascii_lower(*end) <= 'z')
        end++;
    return (struct words){first, skip_spaces(end), (size_t)(end - first)};
}

static bool starts_with(struct words words, const char *word)
{
    return word && strlen(word) == words.length &&
           strncasecmp(word, words.first, words.length) == 0;
}

static bool names_action(struct words words, const struct cave_rules_info *info,
                         enum cave_action action)
{
    const char *word = info->commands[action];
    return starts_with(words, word) || starts_with(words, (char[]){word[0], '\0'}) ||
           (action == CAVE_RESIGN && starts_with(words, "quit"));
}

static enum cave_status act(struct cave_play *play, struct cave_command command)
{
    if (play_turn(play, command) && !play->out_of_memory) {
        if (!is_over(play))
            queue_for_adviser(play);
        tell_situation(play);
    }
    return unless_failed(play, CAVE_OK);
}

const char *read_command(const char *text, const struct cave_rules_info *info,
                         struct cave_command *command)
{
    const struct words words = split(text);
    *command = (struct cave_command){names_action(words, info, CAVE_MOVE) ? CAVE_MOVE : CAVE_SHOOT,
                                     *words.rest - '1'};
    return names_action(words, info, command->action) && is_a_command(*command)
               ? skip_spaces(words.rest + 1)
               : NULL;
}

static enum cave_status ask_for_passage(struct cave_play *play, enum cave_action action)
{
    const struct cave_rules_info *info = &play->game->rules->info;
    emit(&play->said, CAVE_MESSAGE_PLAIN, "Say which %s: 1, 2 or 3, as in \"%s 2\".", info->passage,
         info->commands[action]);
    return unless_failed(play, CAVE_UNSUITABLE);
}

enum cave_status cave_play_obey(struct cave_play *play, const char *line)
{
    const struct rule_set *rules = play->game->rules;
    const struct words words = split(line);
    if (is_over(play))
        return CAVE_UNSUITABLE;
    struct cave_command command;
    const char *rest = read_command(line, &rules->info, &command);
    if (rest && !*rest)
        return act(play, command);
    if (names_action(words, &rules->info, command.action))
        return ask_for_passage(play, command.action);
    if (!*words.rest && names_action(words, &rules->info, CAVE_RESIGN))
        return act(play, (struct cave_command){CAVE_RESIGN, 0});
    for (int topic = 0; !*words.rest && topic < COUNT_OF(topics); topic++)
        if (starts_with(words, topics[topic].word))
            return cave_play_tell(play, (enum cave_topic)topic);
    emit(&play->said, CAVE_MESSAGE_PLAIN, "That is no command. Type %s.",
         rules->lines.brief_commands);
    return unless_failed(play, CAVE_UNSUITABLE);
}

const char *cave_play_spell(struct cave_play *play, struct cave_command command)
{
    if (!is_a_command(command))
        return NULL;
    play->spelt = command_text(command, play->rules);
    return play->spelt.text;
}
