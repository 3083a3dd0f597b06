/* Passing on what the adviser says, or why it can say nothing. */
#include "advice.h"

#include <stdlib.h>

#include "rules/notation.h"

const char *obstacle_text(enum obstacle obstacle)
{
    static const char *const texts[] = {
        [OBSTACLE_NO_CHALK] = "deduction needs --chalk, since in the dark all caves are alike",
        [OBSTACLE_INVALID_CAVE] = "deduction holds only in a valid cave, and this one is not",
        [OBSTACLE_NAMESAKES] = "deduction needs distinct names, and two chambers here share one",
    };
    return texts[obstacle];
}

struct adviser *adviser_or_excuse(const struct voice *voice, struct chase *chase, const char *what)
{
    struct adviser *adviser = counsel_adviser(&chase->counsel);
    if (!adviser)
        utter(voice, TONE_ADVICE, "No %s: %s.", what, obstacle_text(chase->counsel.obstacle));
    return adviser;
}

void tell_hint(const struct voice *voice, struct chase *chase)
{
    struct adviser *adviser = adviser_or_excuse(voice, chase, "hint");
    if (!adviser)
        return;
    struct buffer reason;
    const struct advice advice = adviser_advise(adviser, buffer_open(&reason));
    char *text = buffer_close(&reason);
    utter(voice, TONE_ADVICE, "Hint (%s): %s", command_text(advice.command, chase->rules).text,
          text);
    free(text);
}

struct cave_command tell_next_step(const struct voice *voice, struct chase *chase)
{
    struct buffer line;
    const struct advice advice =
        adviser_advise(counsel_adviser(&chase->counsel), buffer_open(&line));
    utter_buffer(&line, voice, TONE_ADVICE);
    return advice.command;
}

void tell_verdict(const struct voice *voice, struct chase *chase)
{
    if (cave_game_phase(chase->game) != CAVE_LOST)
        return;
    struct adviser *adviser = adviser_or_excuse(voice, chase, "verdict");
    if (!adviser)
        return;
    struct buffer line;
    fputs("Verdict: ", buffer_open(&line));
    adviser_write_verdict(adviser, &chase->last, line.stream);
    utter_buffer(&line, voice, TONE_ADVICE);
}
