#include "cavemark/grenade/play/dialogue.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "cavemark/grenade/play/reading.h"
#include "common/cli/cli.h"

enum { MAX_GAME_KILOBYTES = 16384 };

/* Seconds to wait for a sign that a command has been taken in. Java reads on while more is there,
 * and so would swallow a letter that came too soon. Silence after resigning is a finding. */
#define PATIENCE 0.5
#define PATIENCE_TO_RESIGN 3
#define PATIENCE_AFTER_ENTER 0.02 /* whose answer may have come already */
#define LINGER 0.2

void dialogue_start(struct dialogue *dialogue, const struct launch *launch)
{
    *dialogue = (struct dialogue){0};
    process_start(&dialogue->process, launch);
}

void dialogue_end(struct dialogue *dialogue)
{
    process_stop(&dialogue->process);
    for (int i = 0; i < dialogue->count; i++) {
        free(dialogue->replies[i].shown);
        free(dialogue->replies[i].words);
    }
    free(dialogue->replies);
}

/* Adds the program's output to the last reply, and then `ending`, which stands for the line end
 * that an echo would have shown. */
static void gather(struct dialogue *dialogue, const char *ending)
{
    struct process *process = &dialogue->process;
    struct reply *reply = last_reply(dialogue);
    char *added = shown_text(process->output, process->length),
         *shown = cli_need(text_format("%s%s%s", reply->shown ? reply->shown : "", added, ending));
    free(added);
    free(reply->shown);
    free(reply->words);
    reply->shown = shown;
    reply->words = words_of(shown, strlen(shown));
    if ((dialogue->bytes += process->length) >> 10 > MAX_GAME_KILOBYTES) {
        process->state = PROCESS_FLOODED;
        process->limits.kilobytes_out = MAX_GAME_KILOBYTES;
    }
    process_end_turn(process);
}

static void begin_line(struct dialogue *dialogue, char letter)
{
    const bool was_listening = is_listening(dialogue);
    dialogue->letter = letter;
    process_type(&dialogue->process, (char[]){letter, '\0'});
    dialogue->letter_was_read = process_await_reading(&dialogue->process) && was_listening;
    if (dialogue->answers_letters)
        process_await_idle(&dialogue->process, PATIENCE);
}

static void note_typed(struct dialogue *dialogue, const char *text)
{
    struct reply *reply = last_reply(dialogue);
    const size_t used = strlen(reply->typed);
    if (is_listening(dialogue))
        snprintf(reply->typed + used, sizeof reply->typed - used, "%s", text);
}

/* Types all of a line but its first letter. Returns whether the program then kept silent. */
static bool finish_line(struct dialogue *dialogue, const char *line)
{
    struct process *process = &dialogue->process;
    const int before = process->length;
    const struct sentence whole = phrase("%.*s\n", (int)strcspn(line, "\n"), line);
    note_typed(dialogue, whole.text);
    if (*line == '\n')
        return !process_await_output(process, PATIENCE_AFTER_ENTER);
    process_type(process, whole.text + 1);
    process_await_reading(process);
    return process->length == before &&
           !process_await_output(process, dialogue->letter == 'r' ? PATIENCE_TO_RESIGN : PATIENCE);
}

struct reply *dialogue_say(struct dialogue *dialogue, enum reply_kind kind, const char *lines,
                           char next)
{
    dialogue->replies = cli_need(array_grow(dialogue->replies, &dialogue->capacity,
                                            dialogue->count + 1, sizeof *dialogue->replies));
    dialogue->replies[dialogue->count++] = (struct reply){kind, .chamber = CAVE_NOWHERE};
    if (kind == REPLY_START)
        begin_line(dialogue, (char)(*lines ? *lines : next));
    for (const char *line = lines, *after; *line; line = after) {
        after = strchr(line, '\n') + 1;
        if (line > lines || kind == REPLY_START)
            gather(dialogue, "\n");
        const bool was_silent = finish_line(dialogue, line);
        begin_line(dialogue, (char)(*after ? *after : next));
        if (line == lines)
            last_reply(dialogue)->needed_more = was_silent && dialogue->letter_was_read;
    }
    gather(dialogue, "");
    return last_reply(dialogue);
}

bool answers_a_letter(struct dialogue *dialogue)
{
    struct process *process = &dialogue->process;
    finish_line(dialogue, "m 1\n");
    process_await_idle(process, PATIENCE);
    const int before = process->length;
    begin_line(dialogue, 'm');
    process_await_idle(process, PATIENCE);
    return process->never_sleeps && process->length > before;
}

bool dialogue_linger(struct dialogue *dialogue)
{
    if (!process_await_output(&dialogue->process, LINGER))
        return false;
    while (process_await_output(&dialogue->process, LINGER))
        continue;
    gather(dialogue, "");
    return true;
}

/* The program's pause has taken the next command's first letter, so that letter is typed again. */
void dialogue_press_enter(struct dialogue *dialogue)
{
    finish_line(dialogue, (char[]){dialogue->letter, '\n', '\0'});
    begin_line(dialogue, dialogue->letter);
    gather(dialogue, "");
}
