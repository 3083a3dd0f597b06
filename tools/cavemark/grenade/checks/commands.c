/* Resigning, and commands that the assignment does not have. */
#include "cavemark/grenade/checks/checks.h"

#include "cavemark/grenade/play/reading.h"
#include "cavemark/harness/transcript.h"

/* Whether the reply to the move before the r has a line not seen earlier. A program that takes one
 * letter at a time answers the r there, before its line is finished. */
static bool answered_early(const struct trial *trial)
{
    const struct reply *before = last_reply(&trial->hunt.dialogue) - 1;
    struct table usual = {0}, lines = {0};
    FOR_EACH_REPLY (reply, trial)
        if (reply <= before)
            add_lines(reply == before ? &lines : &usual, reply->shown);
    const bool has_news = count_new_lines(&lines, &usual, NULL) > 0;
    table_free(&usual);
    table_free(&lines);
    return has_news;
}

void play_resignation(struct trial *trial)
{
    static const char *const lines[] = {"r\n", "r\ny\n", "r\nyes\n", "r\nY\n"};
    struct hunt *hunt = &trial->hunt;
    const struct dialogue *dialogue = &hunt->dialogue;
    if (!trial_begin(trial, trial->method->scenarios, 0))
        return;
    hunt_walk(hunt, lettered(hunt, 'f'), 'r');
    if (!trial_is_sound(trial))
        return;
    if (hunt_say(hunt, lines[trial->habits->value[HABIT_CONFIRMS]])->needed_more &&
        !answered_early(trial))
        hunt_error(hunt, ERROR_WENT_ON, "the game ends when r is typed",
                   "nothing happened until more was typed");
    if (hunt_goes_on(hunt) || dialogue->process.state > PROCESS_EXITED)
        hunt_error(hunt, ERROR_WENT_ON, "the game ends", "it went on to another turn");
    trial_is_sound(trial);
}

static void play_bad_lines(struct trial *trial, const char *const *lines)
{
    struct hunt *hunt = &trial->hunt;
    if (!trial_begin(trial, trial->method->scenarios, 0))
        return;
    for (; *lines && hunt_walk(hunt, lettered(hunt, 'b'), **lines); lines++) {
        hunt_say(hunt, *lines);
        hunt_follow(hunt, "f b");
    }
    if (trial_is_sound(trial))
        judge_counts(trial);
}

void play_bad_passages(struct trial *trial)
{
    play_bad_lines(trial, (const char *const[]){"m 4\n", "m 0\n", "t 4\n", NULL});
}

void play_bad_command(struct trial *trial)
{
    play_bad_lines(trial, (const char *const[]){"x 1\n", NULL});
}

/* The ending is the reply to the throw, or to the step into a hazard. */
void quote_ending(struct trial *trial)
{
    const struct reply *reply = trial->hunt.dialogue.replies;
    while (reply < last_reply(&trial->hunt.dialogue) && reply->kind != REPLY_THROW &&
           reply->chamber != lettered(&trial->hunt, 'a'))
        reply++;
    write_output(trial->evidence->aside, sizeof trial->evidence->aside, reply->shown, ENDING_LINES);
}
